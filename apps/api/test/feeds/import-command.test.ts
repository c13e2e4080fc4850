import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, inject, it } from 'vitest';
import { csvRows } from '../support/read-exports';
import { databaseForTest, runTajir } from '../support/run-tajir';
import { fixture } from '../support/seed';
import { csvOf } from './feed-files';

const pathOf = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
const CLEAN = pathOf('settlement/clean.csv');
const { wholeFile } = JSON.parse(fixture('settlement/expected.json'));

const folder = mkdtempSync(path.join(os.tmpdir(), 'tajir-feeds-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}

it('checks a file without a database or valid settings', async () => {
  const { status, stdout } = await runTajir(['import', CLEAN, '--check'], { DATABASE_URL: 'none' });
  expect([status, JSON.parse(stdout)]).toEqual([0, { kind: 'transactions', totals: wholeFile }]);
});

it('prints transactions as native CSV, on the clock that is asked for', async () => {
  const flags = ['--print', '--profile', 'adyen', '--merchant', '77', '--time-zone', 'UTC'];
  const rows = csvRows((await runTajir(['import', pathOf('adyen-invented.csv'), ...flags])).stdout);

  expect(rows).toHaveLength(5);
  expect(rows[1]).toMatchObject({
    'Merchant ID': '77',
    'Transaction Date': '2025-07-02 07:00:00',
    'Transaction Type': 'Sale',
    'Net Amount': '54.25',
    'Original Amount': '50.00',
  });
});

it('writes problems to standard error, and nothing to standard output', async () => {
  const file = saved('bad.csv', csvOf([...Array(4000).fill({}), { MDR: 'free' }]));
  expect(await runTajir(['import', file, '--print'])).toEqual({
    status: 1,
    stdout: '',
    stderr: 'Row 4002, column "MDR": “free” is not an amount. Write it like 12750.5.\n',
  });
});

it('imports a file once, fails on a contradiction, and replaces and reverses', async () => {
  const database = await databaseForTest(inject('template'));
  const run = (...args) => runTajir(['import', ...args, '--fi', 'DEMO'], database);
  const printed = saved('printed.csv', (await runTajir(['import', CLEAN, '--print'])).stdout);
  const changed = fixture('settlement/clean.csv').toString().replace('580.000,57420', '0,58000');

  const first = JSON.parse((await run(CLEAN)).stdout);
  expect(first).toMatchObject({ inserted: 240, totals: wholeFile });
  const again = JSON.parse((await run(printed)).stdout);
  expect(again).toMatchObject({ inserted: 0, duplicates: 240 });
  expect(await run(saved('changed.csv', changed))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Row 2: This row was imported before with other amounts/),
  });

  const reversed = await run('--reverse', again.id, '--reason', 'Sent twice');
  expect(JSON.parse(reversed.stdout).reversal).toMatchObject({ removedRows: 0, keptRows: 240 });
  const fixed = await run(saved('changed.csv', changed), '--replace', first.id, '--reason', 'Fee');
  expect(JSON.parse(fixed.stdout)).toMatchObject({ inserted: 240, replaces: { removedRows: 240 } });
});

it.each([
  [['missing.csv', '--check'], 'there is no such file'],
  [[folder, '--check'], 'is a folder'],
  [[CLEAN], 'Name the institution with --fi'],
  [['--reverse', 'some-id', '--fi', 'DEMO'], 'Say why with --reason'],
  [[CLEAN, '--check', '--profile', 'nope'], 'native, adyen'],
])('says what is wrong with its arguments (%#)', async (args, message) => {
  const { status, stderr } = await runTajir(['import', ...args]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});
