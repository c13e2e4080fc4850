import { Unzip, UnzipInflate } from 'fflate';
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { createReadStream } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { fromRoot } from '../../setup/run.mjs';
import { ADMIN } from '../bank/facts.mjs';
import { exportFile } from '../export-file.mjs';
import { atMost, count, fasterBy, under } from '../figures.mjs';
import { millisecondsOf } from '../measure.mjs';

const ROW_END = '</row>';

/** Counts the rows below each sheet's header, without holding the workbook. */
async function rowsIn(file) {
  let rows = 0;
  const unzip = new Unzip((part) => {
    if (!part.name.startsWith('xl/worksheets/')) return;
    let tail = '';
    part.ondata = (error, bytes, isLast) => {
      if (error) throw error;
      const xml = tail + Buffer.from(bytes).toString('latin1');
      rows += xml.split(ROW_END).length - 1 - Number(isLast);
      tail = xml.slice(1 - ROW_END.length);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for await (const chunk of createReadStream(file)) unzip.push(chunk);
  unzip.push(new Uint8Array(), true);
  return rows;
}

/** On a new server, so that its peak of memory is this export's. */
async function exportWorkbook(bench, rows) {
  const server = await bench.serve(await bench.storedBank(rows));
  const admin = await server.signIn(ADMIN);
  const file = path.join(bench.folder, 'export.xlsx');
  const milliseconds = await millisecondsOf(() => exportFile(admin, 'xlsx', file));
  assert.equal(await rowsIn(file), rows);
  return { milliseconds, megabytes: server.peakMegabytes() };
}

async function writeWithSheetJs(bench, rows) {
  const { url } = await bench.storedBank(rows);
  const script = fromRoot('tools/bench/write-with-sheetjs.mjs');
  const args = [script, url, path.join(bench.folder, 'sheetjs.xlsx')];
  return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
}

export default async function xlsxExport(bench) {
  const [rows, manyRows] = [100_000, 1_000_000].map(bench.scaled);
  const ours = await exportWorkbook(bench, rows);
  const theirs = await writeWithSheetJs(bench, rows);
  const large = await exportWorkbook(bench, manyRows);

  const work = `XLSX export of ${count(rows)} rows`;
  const compared = (key) => ({ measured: ours[key], baseline: theirs[key], against: 'SheetJS' });
  return [
    fasterBy(1.5, { work, ...compared('milliseconds') }),
    atMost(1 / 3, { work: `${work}, memory`, ...compared('megabytes'), unit: 'MB' }),
    under(400, {
      work: `XLSX export of ${count(manyRows)} rows, memory`,
      measured: large.megabytes,
      unit: 'MB',
    }),
  ];
}
