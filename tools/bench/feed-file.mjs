import { createWriteStream, openAsBlob } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { CHAIN, merchantCode, MERCHANTS } from './bank/facts.mjs';

const HEADER = [
  'Merchant ID,Merchant Name,Outlet ID,Outlet Name,Terminal ID,Terminal Name',
  'Transaction Date,Settlement Date,Batch Number,Transaction Type',
  'Amount,MDR,Net Amount,Settlement Currency',
  'Card Number,Card Type,Authorization Code,RRN,Entry Mode,Country Code',
].join(',');

const DAY_MS = 86_400_000;
const MONTH = { startMs: Date.UTC(2026, 0, 1), days: 31 };
const ROWS_PER_WRITE = 1000;
/** As often as the Imports screen asks. */
const POLL_MS = 400;

/** Whole numbers below a limit, the same on every run. */
function dice() {
  let state = 1;
  return (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
}

const digits = (number, length) => String(number).padStart(length, '0');
const dinars = (fils) =>
  `${fils < 0 ? '-' : ''}${digits(Math.abs(fils), 4)}`.replace(/\d{3}$/, '.$&');

/** One of the bank's terminals, under names in Arabic. Some of them need quotes. */
function placeOf(roll) {
  const isChain = roll(100) < CHAIN.share * 100;
  const merchant = isChain ? 1 : 2 + roll(MERCHANTS - 1);
  const outlet = 1 + roll(isChain ? CHAIN.outlets : 1 + (merchant % 3));
  const till = 1 + roll(isChain ? CHAIN.terminalsPerOutlet : 2);
  const code = merchantCode(merchant);
  return [
    [code, `أسواق دجلة ${merchant}`],
    [`${code}-${outlet}`, outlet % 3 ? `فرع المنصور ${outlet}` : `"Karrada, street ${outlet}"`],
    [`${code}-${outlet}-${till}`, `Till ${till}`],
  ];
}

function lineOf(number, rows, roll) {
  const soldAtMs = MONTH.startMs + (number / rows) * MONTH.days * DAY_MS;
  const soldAt = new Date(soldAtMs).toISOString().slice(0, 19).replace('T', ' ');
  const settlesOn = new Date(soldAtMs + DAY_MS).toISOString().slice(0, 10);
  const isRefund = roll(50) === 0;
  const fils = (1 + roll(800)) * (isRefund ? -250_000 : 250_000);
  return [
    ...placeOf(roll),
    [soldAt, settlesOn, `${settlesOn.slice(2).replaceAll('-', '')}I`, isRefund ? 'Refund' : 'Sale'],
    [dinars(fils), dinars(fils / 100), dinars(fils - fils / 100), 'IQD'],
    [`421500******${digits(roll(1e4), 4)}`, 'VISA', digits(roll(1e6), 6)],
    [digits(roll(1e6), 6) + digits(roll(1e6), 6), '071', 'IQ'],
  ].join(',');
}

/** Writes a settlement file for January 2026, without references, and gives its path. */
export async function writeFeedFile(bench, rows) {
  const file = path.join(bench.folder, `feed-${rows}.csv`);
  await pipeline(function* () {
    const roll = dice();
    yield `${HEADER}\n`;
    for (let first = 0; first < rows; first += ROWS_PER_WRITE) {
      const length = Math.min(ROWS_PER_WRITE, rows - first);
      yield Array.from({ length }, (_, index) => `${lineOf(first + index, rows, roll)}\n`).join('');
    }
  }, createWriteStream(file));
  return file;
}

async function importOnceIt(status, admin, id) {
  for (;;) {
    const found = await admin.get(`/imports/${id}`);
    if (found.status === status) return found;
    if (found.status === 'FAILED') throw new Error(JSON.stringify(found.problems));
    await setTimeout(POLL_MS);
  }
}

/** Uploads a file, commits its preview, and gives the committed import. */
export async function importFile(admin, file) {
  const form = new FormData();
  form.set('file', await openAsBlob(file), path.basename(file));
  const { id } = await admin.post('/imports', form);
  await importOnceIt('READY', admin, id);
  await admin.post(`/imports/${id}/commit`);
  return importOnceIt('COMMITTED', admin, id);
}
