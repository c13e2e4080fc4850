import { resources } from '@tajir/locales';
import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { DEMO_PASSWORD } from '../../src/demo/demo-accounts';
import { nativeFile } from '../../src/demo/feeds/deliver-file';
import { feedFile } from '../../src/demo/invented-feed';
import { importFeed } from '../../src/modules/feeds';
import {
  createUser,
  digestOfPassword,
  findInstitution,
  hashPassword,
} from '../../src/modules/identity';

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

/** Another project's file, which cannot be copied here. A test that needs it skips without it. */
export const REAL_ADYEN = new URL(
  '../../../../../shared/samples/public/adyen-batch-380.csv',
  import.meta.url,
);
export const REAL_STRIPE = new URL('stripe-payout-reconciliation.csv', REAL_ADYEN);

/** Imports a file that must go in whole. */
export async function importFile(server, file: Buffer, fiCode = 'DEMO') {
  const result = await importFeed(server.services, {
    institution: await findInstitution(server.db, fiCode),
    fileName: 'seed.csv',
    open: () => Readable.from([file]),
  });
  if (result.status !== 'COMMITTED') throw new Error(JSON.stringify(result.problems));
  return result;
}

let lastRrn = 0;

/** Imports transactions for a merchant. What a row leaves out is that of an ordinary sale. */
export function importRows(server, merchantId, rows, fiCode?) {
  const complete = rows.map((row) => ({
    merchantId,
    merchantName: `Merchant ${merchantId}`,
    outletId: `${merchantId}-A`,
    outletName: 'Main street',
    terminalId: `${row.outletId ?? `${merchantId}-A`}-1`,
    transactionDate: '2025-06-15 12:00:00',
    settlementDate: '2025-06-16',
    type: 'Sale',
    currency: 'IQD',
    amount: '1000.500',
    mdr: '0',
    rrn: String(++lastRrn).padStart(12, '0'),
    ...row,
  }));
  return importFile(server, feedFile(complete), fiCode);
}

/** As `importRows`, for authorizations. What a row leaves out is that of an approved sale. */
export function importAuthorizations(server, merchantId, rows, fiCode?) {
  const complete = rows.map((row) => ({
    merchantId,
    merchantName: `Merchant ${merchantId}`,
    outletId: `${merchantId}-A`,
    terminalId: `${row.outletId ?? `${merchantId}-A`}-1`,
    authorizationDate: '2025-06-15 12:00:00',
    type: 'Sale',
    status: 'Approved',
    responseCode: '00',
    currency: 'IQD',
    amount: '1000.500',
    rrn: String(++lastRrn).padStart(12, '0'),
    ...row,
  }));
  const { columns } = resources.en.reports.authorizations;
  return importFile(server, nativeFile(columns, complete, Object.keys(columns)), fiCode);
}

/** Adds a user with the demo's password: of a merchant or, for a manager's role, assigned to it. */
export async function addUser(server, email, role, { merchantId, outlets, fiCode = 'DEMO' }) {
  const { db } = server;
  const institution = await findInstitution(db, fiCode);
  const idsIn = async (table, codes) => {
    const query = db.selectFrom(table).select('id').where('institution_id', '=', institution.id);
    return (await query.where('code', 'in', codes).execute()).map(({ id }) => id);
  };

  const [merchant_id] = await idsIn('merchants', [merchantId]);
  const isAssigned = ['relationship_manager', 'representative'].includes(role);
  const user_id = await createUser(db, {
    institution_id: institution.id,
    merchant_id: isAssigned ? null : merchant_id,
    role,
    email,
    first_name: 'Test',
    last_name: role,
    password_hash: await hashPassword(digestOfPassword(DEMO_PASSWORD)),
    outletIds: outlets && (await idsIn('outlets', outlets)),
  });
  if (isAssigned) {
    await db.insertInto('merchant_assignments').values({ user_id, merchant_id }).execute();
  }
}
