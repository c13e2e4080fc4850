import assert from 'node:assert/strict';
import { createReadStream } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import Papa from 'papaparse';
import { ADMIN } from '../bank/facts.mjs';
import { EXPORTED_ROWS, exportFile } from '../export-file.mjs';
import { atMost, count, under } from '../figures.mjs';
import { medianTimes } from '../measure.mjs';

/** Names as merchants have them: in Arabic, and now and then in need of quotes. */
const RENAME = /* sql */ `
UPDATE merchants SET name = 'أسواق دجلة ' || id;
UPDATE outlets SET name = CASE id % 3 WHEN 0 THEN 'Karrada, street ' ELSE 'فرع المنصور ' END || id`;

async function sumsOf(file) {
  const sums = { rows: 0, minorUnits: 0n };
  const parser = Papa.parse(Papa.NODE_STREAM_INPUT, { header: true });
  parser.on('data', (row) => {
    sums.rows += 1;
    sums.minorUnits += BigInt(row.Amount.replace('.', ''));
  });
  await pipeline(createReadStream(file, 'utf8'), parser);
  return sums;
}

export default async function csvExport(bench) {
  const rows = bench.scaled(300_000);
  const bank = await bench.scratchBank(rows);
  await bank.query(RENAME);
  const server = await bench.serve(bank);
  const admin = await server.signIn(ADMIN);
  const [exported, copied] = ['export.csv', 'copy.csv'].map((name) =>
    path.join(bench.folder, name),
  );
  const copy = `\\copy (${EXPORTED_ROWS.replaceAll('\n', ' ')}) TO '${copied}' CSV`;

  const [measured, baseline] = await medianTimes(
    [() => exportFile(admin, 'csv', exported), () => bank.psql(copy)],
    { rounds: 7, warmUps: 1 },
  );

  const [stored] = await bank.query('SELECT sum(amount_minor) FROM transactions');
  assert.deepEqual(await sumsOf(exported), { rows, minorUnits: BigInt(stored.sum) });

  const work = `CSV export of ${count(rows)} rows`;
  return [
    atMost(1.5, { work, measured, baseline, against: '`\\copy`' }),
    under(300, { work: `${work}, memory`, measured: server.peakMegabytes(), unit: 'MB' }),
  ];
}
