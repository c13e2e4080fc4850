import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, inject, it } from 'vitest';
import { csvRows } from '../support/read-exports';
import { databaseForTest, runTajir } from '../support/run-tajir';
import { fixture } from '../support/seed';
import { csvOf, sheetOf, workbookOf } from './feed-files';

const pathOf = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
const CLEAN = pathOf('settlement/clean.csv');
const STRIPE_JSON = pathOf('../../src/modules/feeds/profiles/stripe.json');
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

it('asks by naming its flags, takes the answers, and says what it assumed', async () => {
  const sheet = sheetOf([{ 'Settlement Date': '01/03/2025', Amount: '25.000' }]);
  const file = saved('book.dat', workbookOf({ March: [['Report'], ...sheet], Copy: sheet }));
  const run = (...flags) => runTajir(['import', file, '--print', '--sheet', 'March', ...flags]);

  const asked = await run();
  expect(asked.status).toBe(1);
  expect(asked.stderr).toContain('--date-order monthFirst  (“01/03/2025” is 2025-01-03)');
  expect(asked.stderr).toContain("--decimal-mark ','  (“25.000” is 25000)");

  const { stdout, stderr } = await run(
    '--date-order',
    'dmy',
    '--decimal-mark',
    ',',
    '--header-row',
    '2',
  );
  expect(csvRows(stdout)).toMatchObject([{ 'Settlement Date': '2025-03-01', Amount: '25000.000' }]);
  expect(stderr).toContain('The sheet “Copy” was not read.');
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

  const stripe = [pathOf('stripe-invented.csv'), '--merchant', '77', '--profile', STRIPE_JSON];
  expect(JSON.parse((await run(...stripe)).stdout)).toMatchObject({ inserted: 2 });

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
  [[CLEAN, '--check', '--profile', 'nope'], 'native, adyen, stripe'],
  [[CLEAN, '--check', '--profile', pathOf('settlement/expected.json')], 'not an import profile'],
])('says what is wrong with its arguments (%#)', async (args, message) => {
  const { status, stderr } = await runTajir(['import', ...args]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});
