import { execFile, spawnSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

export const hasLibreOffice = () => spawnSync('which', ['soffice']).status === 0;

/** Workbooks as LibreOffice saves them again. It starts slowly, so all go in one call. */
export async function savedByLibreOffice(workbooks: Buffer[]): Promise<Buffer[]> {
  const folder = await mkdtemp(path.join(os.tmpdir(), 'tajir-office-'));
  const names = workbooks.map((_, index) => `${index}.xlsx`);
  const profile = `-env:UserInstallation=${pathToFileURL(path.join(folder, 'profile')).href}`;
  const flags = [profile, '--headless', '--convert-to', 'xlsx', '--outdir', 'saved'];
  try {
    await Promise.all(names.map((name, at) => writeFile(path.join(folder, name), workbooks[at])));
    await promisify(execFile)('soffice', [...flags, ...names], { cwd: folder });
    return await Promise.all(names.map((name) => readFile(path.join(folder, 'saved', name))));
  } finally {
    await rm(folder, { recursive: true });
  }
}
