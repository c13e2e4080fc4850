import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

export const NOTICES_FILE = 'third-party-licences.txt';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

const readText = (folder, file) => readFileSync(path.join(folder, file), 'utf8').trim();

function textsNamed(pattern, folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && pattern.test(entry.name))
    .map((entry) => readText(folder, entry.name));
}

/** A few packages state theirs only at the end of the README. */
function licenceTexts(folder) {
  const files = textsNamed(/^(licen[cs]e|copying|notice)/i, folder);
  if (files.length > 0) return files;
  return textsNamed(/^readme/i, folder).flatMap((text) => text.match(/^#+ licen[cs]e.*/ims) ?? []);
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readText(folder, 'package.json'));
  const texts = licenceTexts(folder);
  if (!license && texts.length === 0) throw new Error(`${name} is bundled, but has no licence`);

  const heading = [`${name} ${version}`, license, author?.name ?? author].filter(Boolean);
  return [heading.join('\n'), ...texts].join('\n\n');
}

/**
 * The licence of each package that a bundle takes code, styles or fonts from.
 *
 * @param {string[]} files The absolute paths of the bundle's inputs.
 */
export function licenceNotices(files) {
  const folders = files.flatMap(
    (file) => PACKAGE_FOLDER.exec(file.replaceAll('\\', '/'))?.[0] ?? [],
  );
  const notices = new Set([...new Set(folders)].map(noticeOf).toSorted());
  return `${['This folder holds parts of the packages below.', ...notices].join(RULE)}\n`;
}
