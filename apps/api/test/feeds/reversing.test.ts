import { importEndpoints } from '@tajir/contracts';
import { beforeAll, describe, expect, it } from 'vitest';
import { useTestServer } from '../support/test-server';
import { csvFor, placesOf } from './feed-files';
import { commit, importText, rowsFrom, settled, transactionsOf } from './import-steps';

const server = useTestServer();
const reason = 'The processor sent a wrong file';
let admin;

beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
});

const store = (merchant, rows) => importText(server, csvFor(merchant, rows));
const referenced = (...references) => references.map((Reference) => ({ Reference }));
const current = ({ id }) => admin.ok(importEndpoints.getImport, { params: { id } });

const reverse = ({ id }) =>
  admin.ok(importEndpoints.reverseImport, { params: { id }, body: { reason } });

async function previewReplacement({ id }, content) {
  const input = { params: { id }, body: { reason }, file: { name: 'corrected.csv', content } };
  return settled(admin, (await admin.ok(importEndpoints.replaceImport, input)).id);
}

/** Each row as `reference amount`, once the roll-ups have been seen to match the rows. */
async function booksOf(merchant) {
  const own = `merchant_id = (SELECT id FROM merchants WHERE code = '${merchant}')`;
  const sumsOf = (query) => rowsFrom(server.db, `${query} GROUP BY 1, 2, 3 ORDER BY 1, 2, 3`);
  expect(
    await sumsOf(`SELECT settlement_date, type, batch_number, sum(row_count)::int AS rows,
      sum(net_minor) AS net FROM daily_totals WHERE ${own}`),
  ).toEqual(
    await sumsOf(`SELECT settlement_date, type, batch_number, count(*)::int AS rows,
      sum(net_minor) AS net FROM transactions WHERE ${own}`),
  );
  const { data } = await transactionsOf(admin, merchant);
  return data.map(({ reference, amount }) => `${reference} ${amount}`).sort();
}

const auditOf = async ({ id }) => {
  const query = `SELECT action FROM audit_log WHERE subject_id = '${id}' ORDER BY id`;
  return (await rowsFrom(server.db, query)).map(({ action }) => action);
};

describe('reversing', () => {
  it('takes away rows, entries and roll-ups, keeps the history, and lets the file in again', async () => {
    const rows = [
      { Reference: 'A', MDR: '127.500', 'Batch Number': '1' },
      { Reference: 'B', 'Transaction Type': 'Refund' },
      { 'Transaction Type': 'Adjustment' },
      { 'Transaction Type': 'Payout' },
    ];
    const wrong = await store('UNDO', rows);
    const reversed = await reverse(wrong);
    expect(reversed).toMatchObject({
      status: 'REVERSED',
      totals: wrong.totals,
      endedAt: wrong.endedAt,
      reversal: { reason, by: 'admin@bank.example', removedRows: 4, keptRows: 0, replacedBy: null },
    });
    expect(await booksOf('UNDO')).toEqual([]);
    expect(await reverse(wrong)).toEqual(reversed);
    expect(await auditOf(wrong)).toEqual(['import.started', 'import.committed', 'import.reversed']);

    expect(await store('UNDO', rows)).toMatchObject({
      inserted: 2,
      insertedAdjustments: 1,
      insertedPayouts: 1,
      newOutlets: { count: 0 },
      newTerminals: { count: 0 },
    });
  });

  it.each(['012', '210', '102'])('keeps a row while a live import holds it (%s)', async (order) => {
    const merchant = `KEEP-${order}`;
    const files = [
      ['A', 'B'],
      ['B', 'C'],
      ['A', 'B', 'D'],
    ];
    const imports = [];
    for (const file of files) imports.push(await store(merchant, referenced(...file)));

    for (const index of order) {
      await reverse(imports[index]);
      files[index] = [];
      const left = [...new Set(files.flat())].sort().map((reference) => `${reference} 12750.000`);
      expect(await booksOf(merchant)).toEqual(left);
    }
  });

  it('needs a reason, and a committed import that stored rows', async () => {
    const attempt = async ({ id }, body = { reason }) =>
      (await admin.call(importEndpoints.reverseImport, { params: { id }, body })).body.code;

    expect(await attempt(await store('WHY', [{}]), { reason: ' ' })).toBe('VALIDATION_FAILED');
    expect(await attempt(await store('WHY', [{ Amount: 'x' }]))).toBe('IMPORT_NOT_REVERSIBLE');
    const list = await importText(server, 'Merchant ID,Outlet ID\nWHY,WHY-2\n');
    expect(await attempt(list)).toBe('IMPORT_NOT_REVERSIBLE');
  });
});

describe('replacing', () => {
  it('changes nothing until the commit, and then corrects amounts and terminals in one step', async () => {
    const wrong = await store('FIX', referenced('A', 'B', 'C'));
    await store('FIX', referenced('C'));
    const before = await booksOf('FIX');

    const moved = { 'Outlet ID': 'FIX-O2', 'Transaction Date': '2025-03-14 11:00:00' };
    const rows = [{ Reference: 'A', Amount: '500', ...moved }, ...referenced('C', 'D')];
    const ready = await previewReplacement(wrong, csvFor('FIX', rows));
    const forecast = {
      inserted: 2,
      duplicates: 1,
      movedTerminals: { count: 1 },
      replaces: { id: wrong.id, reason, removedRows: 2, keptRows: 1 },
    };
    expect(ready).toMatchObject({ status: 'READY', ...forecast });
    expect(await booksOf('FIX')).toEqual(before);
    expect(await auditOf(wrong)).not.toContain('import.replaced');

    expect(await commit(admin, ready)).toMatchObject({ status: 'COMMITTED', ...forecast });
    expect(await booksOf('FIX')).toEqual(['A 500.000', 'C 12750.000', 'D 12750.000']);
    expect(await current(wrong)).toMatchObject({
      status: 'REVERSED',
      reversal: { by: 'admin@bank.example', replacedBy: { id: ready.id } },
    });
    expect(await auditOf(wrong)).toContain('import.replaced');
  });

  it('moves a terminal and a wallet that the wrong file put in the wrong outlet', async () => {
    const entry = (outlet) =>
      `Merchant ID,Outlet ID,Wallet ID,Date,Type,Amount,Currency\nSPOT,${outlet},W,2025-03-14,Credit,5,IQD`;
    const wallets = await importText(server, entry('SPOT-O'));
    expect(await previewReplacement(wallets, entry('SPOT-O2'))).toMatchObject({ status: 'READY' });

    const sales = await store('SPOT', [{}]);
    const ready = await previewReplacement(sales, csvFor('SPOT', [{ 'Outlet ID': 'SPOT-O2' }]));
    expect(ready.movedTerminals.count).toBe(1);
  });

  it('leaves the old import whole if a conflict arises before the commit', async () => {
    const wrong = await store('LATE', referenced('A', 'B'));
    const ready = await previewReplacement(
      wrong,
      csvFor('LATE', [{ Reference: 'A', Amount: '5' }]),
    );
    await store('LATE', referenced('A'));

    expect(placesOf(await commit(admin, ready))).toEqual([[2, null, 'conflictsWithStored']]);
    expect(await current(wrong)).toMatchObject({ status: 'COMMITTED', reversal: null });
    expect(await booksOf('LATE')).toEqual(['A 12750.000', 'B 12750.000']);
  });

  it('lets only one of two corrections through, and no file of another kind', async () => {
    const wrong = await store('RACE', referenced('A'));
    const other = await previewReplacement(wrong, 'Merchant ID,Outlet ID\nRACE,RACE-O\n');
    expect(placesOf(other)).toEqual([[null, null, 'otherKind']]);

    const previews = await Promise.all(
      ['B', 'C'].map((each) => previewReplacement(wrong, csvFor('RACE', referenced(each)))),
    );
    const results = await Promise.all(previews.map((ready) => commit(admin, ready)));
    expect(results.flatMap(placesOf)).toEqual([[null, null, 'alreadyReversed']]);
    expect(await booksOf('RACE')).toHaveLength(1);
  });
});
