// The baseline of the XLSX export, in a process of its own: `node write-with-sheetjs.mjs URL FILE`.
// It fetches the rows, builds their workbook in memory, saves it, and prints what that took.
import { writeFileSync } from 'node:fs';
import pg from 'pg';
import { utils, write } from 'xlsx';
import { EXPORTED_ROWS } from './export-file.mjs';
import { millisecondsOf, peakMegabytesOf } from './measure.mjs';

const [url, file] = process.argv.slice(2);
const client = new pg.Client(url);
client.setTypeParser(pg.types.builtins.INT8, Number);
await client.connect();

const milliseconds = await millisecondsOf(async () => {
  const { rows } = await client.query({ text: EXPORTED_ROWS, rowMode: 'array' });
  const workbook = utils.book_new(utils.aoa_to_sheet(rows, { dense: true }));
  writeFileSync(file, write(workbook, { type: 'buffer', compression: true }));
});
await client.end();
console.log(JSON.stringify({ milliseconds, megabytes: peakMegabytesOf(process.pid) }));
