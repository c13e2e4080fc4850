import { randomBytes } from 'node:crypto';
import { database, maintenance } from '../database.mjs';
import { count } from '../figures.mjs';
import { progress } from '../report.mjs';
import { runTajir } from '../server.mjs';
import { dropIndexes } from './drop-indexes.mjs';
import { ADMIN, INSTITUTION, PASSWORD } from './facts.mjs';
import { INSERT_AUTHORIZATIONS, INSERT_PAYOUTS, insertTransactions } from './feed-rows.mjs';
import { INSERT_MERCHANTS } from './merchants.mjs';
import { rollUp } from './roll-up.mjs';

async function fill(bank, rows) {
  const admin = ['--email', ADMIN, '--fi', INSTITUTION, '--fi-name', 'Our Bank'];
  await runTajir(bank, ['create-admin', ...admin], { ADMIN_PASSWORD: PASSWORD });
  await bank.query(`${INSERT_MERCHANTS}; ANALYZE terminals`);

  // Building an index once is several times faster than keeping it up.
  const rebuildTransactions = await dropIndexes(bank, 'transactions');
  const rebuildAuthorizations = await dropIndexes(bank, 'authorizations');
  await bank.query(insertTransactions(rows));
  await bank.query(INSERT_AUTHORIZATIONS);
  await rollUp(bank);
  await bank.query(INSERT_PAYOUTS);
  await Promise.all([rebuildTransactions(), rebuildAuthorizations()]);

  // What PostgreSQL would otherwise do in the middle of a measurement. An empty table is left
  // without statistics, as a new installation has it.
  if (rows > 0) await bank.query('VACUUM ANALYZE');
  await bank.query('CHECKPOINT');
}

/** Generates the bank, unless this PostgreSQL server has it already. */
export async function storedBank(rows) {
  const bank = database(`bench_${rows}`);
  const found = await maintenance().query('SELECT FROM pg_database WHERE datname = $1', [
    bank.name,
  ]);
  if (found.length > 0) return bank;

  progress(`generating ${count(rows)} transactions`);
  const unfinished = database(`${bank.name}_unfinished`);
  await unfinished.drop();
  await maintenance().query(`CREATE DATABASE ${unfinished.name}`);
  await fill(unfinished, rows);
  await maintenance().query(`ALTER DATABASE ${unfinished.name} RENAME TO ${bank.name}`);
  progress('generated');
  return bank;
}

/** No server may be running on the original. */
export async function copyOfBank(original) {
  const copy = database(`${original.name}_${randomBytes(4).toString('hex')}`);
  await maintenance().query(
    `CREATE DATABASE ${copy.name} TEMPLATE ${original.name} STRATEGY FILE_COPY`,
  );
  return copy;
}
