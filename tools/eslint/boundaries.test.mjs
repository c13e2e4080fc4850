import { ESLint } from 'eslint';
import { describe, expect, it } from 'vitest';
import { fromRoot, ROOT } from '../setup/run.mjs';

// Run through Nx, as `npm test` does: without its project graph the tag rule passes everything.
const eslint = new ESLint({ cwd: ROOT });

/** The boundary rules that an import breaks, if a new file in this folder had it. */
async function rulesBrokenBy(folder, specifier) {
  const filePath = fromRoot(folder, 'planted.ts');
  const [{ messages }] = await eslint.lintText(`export * from '${specifier}';\n`, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

describe('imports between projects', () => {
  it.each([
    ['libs/domain/src', '@tajir/contracts'],
    ['libs/ui-kit/src', '@tajir/api-client'],
    ['libs/auth-session/src', '@tajir/data-kit'],
    ['libs/reports/src', '@tajir/administration'],
    ['libs/api-client/src', 'react'],
    ['libs/reports/src', '../../../apps/merchant/src/main'],
    ['apps/api/src', '@tajir/ui-kit'],
    ['apps/api/src', '@tajir/i18n'],
  ])('%s may not import %s', async (folder, specifier) => {
    expect(await rulesBrokenBy(folder, specifier)).toEqual(['@nx/enforce-module-boundaries']);
  });

  it.each([
    ['libs/reports/src', '@tajir/data-kit'],
    ['libs/ui-kit/src', '@tajir/domain'],
    ['apps/api/src', '@tajir/locales'],
  ])('%s may import %s', async (folder, specifier) => {
    expect(await rulesBrokenBy(folder, specifier)).toEqual([]);
  });
});

describe('imports inside the server', () => {
  it.each([
    ['modules/identity', '../merchants'],
    ['modules/feeds', '../reports'],
    ['modules/reports', '../merchants/visibility'],
    ['modules/merchants', '../../demo/demo-accounts'],
    ['platform/http', '../../modules/identity'],
    ['cli', '../modules/identity/passwords'],
  ])('%s may not import %s', async (folder, specifier) => {
    expect(await rulesBrokenBy(`apps/api/src/${folder}`, specifier)).toEqual([
      'tajir/server-boundaries',
    ]);
  });

  it.each([
    ['modules/reports', '../merchants'],
    ['modules/reports/export', '../transactions/selection'],
    ['modules/identity', '../../platform/refusal'],
    ['cli', '../modules/identity'],
  ])('%s may import %s', async (folder, specifier) => {
    expect(await rulesBrokenBy(`apps/api/src/${folder}`, specifier)).toEqual([]);
  });
});
