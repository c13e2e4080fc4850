import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fromRoot, runNx, TO_STDERR } from './run.mjs';

const SOURCES = [
  'apps',
  'libs',
  'tools/packaging',
  'tools/vite',
  'tsconfig.base.json',
  'package-lock.json',
];
const NOT_SOURCES = new Set(['node_modules', 'test', 'e2e']);

function describeFiles(file) {
  const stats = statSync(file);
  if (!stats.isDirectory()) return `${file} ${stats.size} ${stats.mtimeMs}\n`;
  return readdirSync(file)
    .filter((name) => !NOT_SOURCES.has(name))
    .map((name) => describeFiles(path.join(file, name)))
    .join('');
}

/**
 * Builds the projects whose output is missing or older than the sources. Nx would find the same
 * in its cache, but takes seconds to start, and this runs before every command.
 */
export function ensureBuilt(projects) {
  const listing = SOURCES.map((source) => describeFiles(fromRoot(source))).join('');
  const fingerprint = createHash('sha256').update(listing).digest('hex');
  const stampOf = (project) => fromRoot('dist', `.${project}.built`);

  const stale = projects.filter(
    (project) =>
      !existsSync(fromRoot('dist', project)) ||
      !existsSync(stampOf(project)) ||
      readFileSync(stampOf(project), 'utf8') !== fingerprint,
  );
  if (stale.length === 0) return;

  runNx(['run-many', '--target=build', `--projects=${stale.join(',')}`], { stdio: TO_STDERR });
  for (const project of stale) writeFileSync(stampOf(project), fingerprint);
}
