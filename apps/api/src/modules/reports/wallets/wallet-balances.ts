import type { Page, Wallet } from '@tajir/contracts';
import { toDecimal } from '@tajir/domain';
import { sql, type InferResult } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { idsOf } from '../../../platform/database/ids';
import { keysetPage, type PageRequest } from '../../../platform/database/keyset';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import { isInScope, isVisibleTo } from '../../merchants';
import type { Asking } from '../serving/served-report';

const walletRows = (db: Db) =>
  db
    .selectFrom('wallets as w')
    .innerJoin('merchants', 'merchants.id', 'w.merchant_id')
    .innerJoin('outlets', 'outlets.id', 'w.outlet_id')
    .select([
      'w.id',
      'w.code',
      'w.merchant_id',
      'merchants.code as merchant_code',
      'outlets.code as outlet_code',
      'outlets.name as outlet_name',
    ]);

type WalletRow = InferResult<ReturnType<typeof walletRows>>[number];

/** Adds up the entries of these wallets at once, and then describes any one of them. */
async function describerOf(db: Db, wallets: WalletRow[]) {
  const merchantIds = wallets.map((wallet) => wallet.merchant_id);
  const sums = await db
    .selectFrom('wallet_entries')
    .select(({ fn }) => [
      'wallet_id',
      'currency',
      fn.sum<string>('amount_minor').as('balance'),
      fn.max<Date>('occurred_at').as('last_at'),
    ])
    .where(sql<boolean>`merchant_id = ANY (${merchantIds}::bigint[])`)
    .where(sql<boolean>`wallet_id = ANY (${idsOf(wallets)}::bigint[])`)
    .groupBy(['wallet_id', 'currency'])
    .orderBy('currency')
    .execute();

  return (wallet: WalletRow): Wallet => {
    const own = sums.filter((sum) => sum.wallet_id === wallet.id);
    const lastEntries = own.map((sum) => sum.last_at.toISOString()).sort();
    return {
      id: wallet.id,
      walletId: wallet.code,
      merchantId: wallet.merchant_code,
      outletId: wallet.outlet_code,
      outletName: wallet.outlet_name,
      balances: own.map(({ currency, balance }) => ({
        currency,
        balance: toDecimal(BigInt(balance), currency),
      })),
      lastEntryDate: lastEntries.at(-1) ?? null,
    };
  };
}

export async function listWallets(
  { services: { db }, scope }: Asking,
  request: PageRequest,
): Promise<Page<Wallet>> {
  const order = { sort: 'walletId', value: sql.ref('w.code'), id: sql.ref('w.id') };
  const page = await keysetPage(walletRows(db).where(isInScope(scope, 'w')), order, request);
  return { ...page, data: page.data.map(await describerOf(db, page.data)) };
}

/** Refuses the whole list if the caller may not see one of the wallets. */
export async function visibleWallets(db: Db, caller: Caller, codes: string[]) {
  const wallets = await walletRows(db)
    .where('w.institution_id', '=', caller.institution.id)
    .where('w.code', 'in', codes)
    .where(isVisibleTo(db, caller, 'w'))
    .execute();
  if (wallets.length < new Set(codes).size) throw notFound();
  return wallets;
}

export async function findWallet(db: Db, caller: Caller, code: string): Promise<Wallet> {
  const [wallet] = await visibleWallets(db, caller, [code]);
  if (!wallet) throw notFound();
  return (await describerOf(db, [wallet]))(wallet);
}
