import fc from 'fast-check';
import { Readable } from 'node:stream';
import { expect } from 'vitest';
import { importFeed, reverseImport } from '../../src/modules/feeds';
import { findInstitution } from '../../src/modules/identity';
import { payoutsFile, settlementFile } from '../support/book-files';
import { decimal, linesOf, netOf, sum } from './books-model';

// Rows fall in seven weeks around a new year, and share two batch numbers.
export const MONTHS = ['2024-12', '2025-01', '2025-02', '2025-03'];
const dayAt = (offset) => new Date(Date.UTC(2024, 11, 20 + offset)).toISOString().slice(0, 10);
const offsets = fc.oneof(fc.integer({ min: 0, max: 48 }), fc.constantFrom(11, 12, 42, 43));

const SIGNS = {
  Sale: 1n,
  Refund: -1n,
  Chargeback: -1n,
  'Chargeback reversal': 1n,
  Adjustment: -1n,
};
const currencies = fc.constantFrom('IQD', 'USD');
const outlets = fc.constantFrom('A', 'B', undefined);
const cardTypes = fc.constantFrom('VISA', 'AMEX');
const amounts = fc.bigInt({ min: 1n, max: 9_000_000_000n });
const place = {
  currency: currencies,
  outlet: outlets,
  batch: fc.constantFrom('7', '7', '8', null),
};

const lines = fc
  .record({
    ...place,
    type: fc.constantFrom('Sale', 'Sale', 'Sale', ...Object.keys(SIGNS)),
    offset: offsets,
    // Baghdad's midnight, and the moment before the next.
    time: fc.constantFrom('00:00:00', '12:00:00', '23:59:59.500'),
    daysToSettle: fc.integer({ min: 0, max: 3 }),
    size: amounts,
    cardType: cardTypes,
  })
  .map(({ offset, time, daysToSettle, size, ...line }) => ({
    ...line,
    at: new Date(`${dayAt(offset)}T${time}+03:00`).toISOString(),
    day: dayAt(offset + daysToSettle),
    amount: SIGNS[line.type] * size,
    fee: line.type === 'Adjustment' ? 0n : size / 77n,
  }));

const payouts = fc
  .record({ ...place, offset: offsets, amount: amounts, isExact: fc.boolean() })
  .map(({ offset, ...payout }) => ({ ...payout, type: 'Payout', day: dayAt(offset + 3), fee: 0n }));

const steps = fc.record({
  action: fc.constantFrom('settle', 'settle', 'pay', 'repeat', 'reverse', 'replace'),
  /** Its bits choose the rows of a file, and it also chooses an earlier import. */
  choice: fc.noBias(fc.bigInt({ min: 0n, max: 2n ** 40n })),
});

const filters = fc
  .record(
    {
      ends: fc.tuple(offsets, offsets),
      dateBasis: fc.constantFrom('transaction', 'settlement'),
      outlet: outlets,
      currency: currencies,
      type: fc.constantFrom('Sale', 'Refund'),
      cardType: cardTypes,
    },
    { requiredKeys: ['ends', 'dateBasis'] },
  )
  .map(({ ends, ...rest }) => ({
    from: dayAt(Math.min(...ends)),
    to: dayAt(Math.max(...ends)),
    ...rest,
  }));

const exactly = (arbitrary, length) =>
  fc.array(arbitrary, { minLength: length, maxLength: length });

export const stories = fc.record({
  lines: exactly(lines, 40),
  payouts: exactly(payouts, 14),
  steps: exactly(steps, 7),
  filters: exactly(filters, 3),
});

/** Delivers a story's rows in files that overlap and come in any order, and remembers what is live. */
export async function beginDeliveries({ services, db }, merchantId, story) {
  const institution = await findInstitution(db, 'DEMO');
  const all = [...story.lines, ...story.payouts].map((row, index) => ({
    ...row,
    reference: `R${index + 100}`,
  }));
  for (const payout of all.filter(({ isExact }) => isExact)) {
    const due = sum(linesOf(payout, all), netOf);
    if (due > 0n) payout.amount = due;
  }
  const pools = {
    settle: all.filter(({ type }) => type !== 'Payout'),
    pay: all.filter(({ type }) => type === 'Payout'),
  };

  let live = [];
  const liveRows = () => [...new Set(live.flatMap(({ rows }) => rows))];
  const rowsOf = (kind, choice) =>
    pools[kind].filter((_, index) => index === 0 || (choice >> BigInt(index)) & 1n);

  async function deliver(kind, rows, replaces?) {
    const written = rows.map((row) => ({
      ...row,
      amount: decimal(row.amount, row.currency),
      fee: decimal(row.fee, row.currency),
    }));
    const file = (kind === 'pay' ? payoutsFile : settlementFile)(merchantId, written);
    const open = () => Readable.from([file]);
    const { id, status, problems } = await importFeed(services, {
      institution,
      fileName: 'feed.csv',
      open,
      replaces,
    });
    expect({ status, problems }).toEqual({ status: 'COMMITTED', problems: [] });
    live.push({ id, kind, rows });
  }

  /** Returns what it did. */
  async function take({ action, choice }) {
    if (action in pools) return deliver(action, rowsOf(action, choice)).then(() => action);
    const earlier = live[Number(choice % BigInt(live.length || 1))];
    if (!earlier) return 'nothing';
    if (action === 'repeat') return deliver(earlier.kind, earlier.rows).then(() => action);

    live = live.filter((each) => each !== earlier);
    const undoing = { id: earlier.id, reason: 'Wrong file' };
    if (action === 'reverse') {
      await reverseImport(services, { institution, ...undoing });
    } else {
      // Only a row that no other live file holds can be corrected.
      const held = liveRows();
      for (const row of earlier.rows) if (!held.includes(row) && !row.isExact) row.amount *= 2n;
      await deliver(earlier.kind, rowsOf(earlier.kind, choice), undoing);
    }
    return action;
  }

  return { take, liveRows };
}
