import assert from 'node:assert/strict';
import path from 'node:path';
import { ADMIN, INSTITUTION } from '../bank/facts.mjs';
import { importFile, writeFeedFile } from '../feed-file.mjs';
import { atMost, count, under } from '../figures.mjs';
import { millisecondsOf } from '../measure.mjs';
import { runTajir } from '../server.mjs';

async function assertStored(bank, rows) {
  const [stored] = await bank.query(`
    SELECT count(*)::integer AS rows, coalesce(sum(net_minor), 0)::text AS net FROM transactions`);
  const [rolledUp] = await bank.query(`
    SELECT coalesce(sum(row_count), 0)::integer AS rows, coalesce(sum(net_minor), 0)::text AS net
    FROM daily_totals`);
  assert.equal(stored.rows, rows);
  assert.deepEqual(rolledUp, stored);
}

/** Each starts just after a checkpoint, so that none pays for the writes of the one before. */
async function timeOf(bank, work) {
  await bank.query('CHECKPOINT');
  return millisecondsOf(work);
}

async function importByCommand(bench, file, rows) {
  const bank = await bench.scratchBank(0);
  const milliseconds = await timeOf(bank, () =>
    runTajir(bank, ['import', file, '--fi', INSTITUTION]),
  );
  await assertStored(bank, rows);
  return { bank, milliseconds };
}

async function importOverHttp(bench, file, rows) {
  const bank = await bench.scratchBank(0);
  const server = await bench.serve(bank);
  const admin = await server.signIn(ADMIN);
  let id;
  const milliseconds = await timeOf(bank, async () => ({ id } = await importFile(admin, file)));
  await assertStored(bank, rows);

  async function reverse() {
    const reason = 'Only a benchmark';
    const taken = await timeOf(bank, () => admin.post(`/imports/${id}/reverse`, { reason }));
    await assertStored(bank, 0);
    return taken;
  }
  return { milliseconds, megabytes: server.peakMegabytes(), reverse };
}

/** Loads the rows that an import stored, finished as they are, into a table like theirs. */
async function timeOfCopy(bench, bank) {
  const file = path.join(bench.folder, 'stored.csv');
  await bank.psql(`\\copy transactions TO '${file}' CSV`);
  await bank.query('CREATE TABLE copied (LIKE transactions INCLUDING ALL)');
  return timeOf(bank, () => bank.psql(`\\copy copied FROM '${file}' CSV`));
}

export default async function imports(bench) {
  const [rows, manyRows] = [300_000, 3_000_000].map(bench.scaled);
  const file = await writeFeedFile(bench, rows);
  const command = await importByCommand(bench, file, rows);
  const baseline = await timeOfCopy(bench, command.bank);
  const http = await importOverHttp(bench, file, rows);
  const reversal = await http.reverse();
  const large = await importOverHttp(bench, await writeFeedFile(bench, manyRows), manyRows);

  const work = `Import of ${count(rows)} rows`;
  const copy = { baseline, against: '`\\copy`' };
  return [
    atMost(3, { work: `${work}, by command`, measured: command.milliseconds, ...copy }),
    atMost(3, { work: `${work}, over HTTP`, measured: http.milliseconds, ...copy }),
    under(400, { work: `${work}, memory`, measured: http.megabytes, unit: 'MB' }),
    under(400, {
      work: `Import of ${count(manyRows)} rows, memory`,
      measured: large.megabytes,
      unit: 'MB',
    }),
    under(30_000, { work: `Reversal of ${count(rows)} rows`, measured: reversal, unit: 'ms' }),
  ];
}
