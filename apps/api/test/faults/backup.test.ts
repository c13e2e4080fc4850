import { expect, it } from 'vitest';
import { csvFor } from '../feeds/feed-files';
import { commit, preview, rowsFrom, transactionsOf } from '../feeds/import-steps';
import { eventually, sendEmail } from '../support/messages';
import { paidLink, readLink, refund } from '../support/payment-steps';
import { databaseForTest } from '../support/run-tajir';
import { fixture } from '../support/seed';
import { openBank } from './bank';
import { lockTable } from './locks';
import { dumpAndRestore, HAS_POSTGRES_PROGRAMS } from './private-postgres';

const BOOKS = '100000003';

it.runIf(HAS_POSTGRES_PROGRAMS)(
  'restores a pg_dump to the same totals, and takes up the work that was waiting',
  async () => {
    const bank = await openBank();
    const { db, gateway, smtp, serve } = bank;
    const original = await serve();

    // A backup that is under way holds every table like this, and must not hold up an import.
    const ready = await preview(original.admin, fixture('settlement/clean.csv'));
    const [{ staging_table }] = await rowsFrom(db, 'SELECT staging_table FROM imports');
    const backup = await lockTable(db, staging_table, 'ACCESS SHARE');
    await commit(original.admin, ready);
    const running = `SELECT FROM pgboss.job WHERE name = 'commit-import' AND state <> 'completed'`;
    await eventually(async () => expect(await rowsFrom(db, running)).toEqual([]));
    await backup.release();

    const link = await paidLink(original, gateway);
    await refund(original, link, '20000');
    const waiting = await preview(original.admin, csvFor('WAITING', [{}]));
    const booksAt = async (server) => ({
      transactions: await transactionsOf(server.admin, BOOKS),
      payments: (await readLink(server, link)).payments,
    });
    const before = await booksAt(original);
    expect(before.transactions.totals).toMatchObject(ready.totals);
    expect(before.payments).toMatchObject([{ refunded: '20000.000' }]);
    await original.stop();
    await sendEmail(bank, 'owed@shop.example');

    const empty = await databaseForTest();
    await dumpAndRestore(bank.services.config.databaseUrl, empty.DATABASE_URL);
    const restored = await serve(empty);

    expect(await booksAt(restored)).toEqual(before);
    expect(await commit(restored.admin, waiting)).toMatchObject({ inserted: 1 });
    await eventually(() => expect(smtp.mailsTo('owed@shop.example')).toHaveLength(1));
  },
);
