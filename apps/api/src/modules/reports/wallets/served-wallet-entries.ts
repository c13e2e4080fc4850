import {
  splitSort,
  walletEntriesReport,
  type CurrencyTotal,
  type WalletEntry,
  type WalletEntryCriteria,
} from '@tajir/contracts';
import { toDecimal } from '@tajir/domain';
import { sql, type InferResult } from 'kysely';
import {
  allOf,
  anyOf,
  isOnDays,
  matchesFilter,
  matchesSearch,
  type Condition,
} from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { foldedText } from '../../../platform/database/folded-text';
import { isSerialId } from '../../../platform/database/ids';
import { listingOf } from '../../../platform/database/listing';
import { notFound } from '../../../platform/refusal';
import { isInScope } from '../../merchants';
import { column } from '../cards/card-conditions';
import { AMOUNT, matchesTypedAmount } from '../cards/typed-amount';
import { codesIn } from '../cards/check-codes';
import { toCurrencyTotal } from '../serving/currency-total';
import type { Asking, ServedRecords, ServedReport } from '../serving/served-report';
import { visibleWallets } from './wallet-balances';

const entries = (db: Db) =>
  db
    .selectFrom('wallet_entries as t')
    .innerJoin('wallets', (join) =>
      join
        .onRef('wallets.merchant_id', '=', 't.merchant_id')
        .onRef('wallets.id', '=', 't.wallet_id'),
    );

const entryRows = (db: Db) =>
  entries(db)
    .innerJoin('merchants', 'merchants.id', 't.merchant_id')
    .innerJoin('outlets', 'outlets.id', 't.outlet_id')
    .selectAll('t')
    .select([
      'wallets.code as wallet_code',
      'merchants.code as merchant_code',
      'merchants.name as merchant_name',
      'outlets.code as outlet_code',
      'outlets.name as outlet_name',
    ]);

const toWalletEntry = (row: InferResult<ReturnType<typeof entryRows>>[number]): WalletEntry => ({
  id: row.id,
  merchantId: row.merchant_code,
  merchantName: row.merchant_name,
  outletId: row.outlet_code,
  outletName: row.outlet_name,
  walletId: row.wallet_code,
  entryDate: row.occurred_at.toISOString(),
  type: row.type,
  description: row.description,
  amount: toDecimal(BigInt(row.amount_minor), row.currency),
  currency: row.currency,
  reference: row.reference,
});

function matchesEntries({ scope, caller }: Asking, criteria: WalletEntryCriteria): Condition {
  const { filters = {}, search = '' } = criteria;

  return allOf([
    isInScope(scope, 't'),
    isOnDays('t.occurred_at', criteria, caller.institution.timeZone),
    matchesFilter(sql.ref('wallets.code'), filters.walletId),
    matchesFilter(column('type'), filters.type),
    matchesFilter(column('currency'), filters.currency),
    matchesFilter(AMOUNT, filters.amount),
    anyOf([
      matchesSearch(foldedText('t.description', 't.reference', 'wallets.code'), search),
      matchesTypedAmount(search.replace(/\p{Cf}/gu, '').toUpperCase()),
    ]),
  ]);
}

async function entryTotals(db: Db, condition: Condition): Promise<CurrencyTotal[]> {
  const sumOf = (type: string) =>
    sql<string>`coalesce(sum(t.amount_minor) FILTER (WHERE t.type = ${type}), 0)`;
  const rows = await entries(db)
    .select(({ fn }) => [
      't.currency',
      fn.countAll<string>().as('row_count'),
      fn.sum<string>('t.amount_minor').as('net'),
      sumOf('credit').as('credits'),
      sumOf('debit').as('debits'),
    ])
    .where(condition)
    .groupBy('t.currency')
    .orderBy('t.currency')
    .execute();

  return rows.map((row) => ({
    ...toCurrencyTotal({ ...row, gross: row.net }),
    credits: toDecimal(BigInt(row.credits), row.currency),
    debits: toDecimal(BigInt(row.debits), row.currency),
  }));
}

export const walletEntries: ServedReport<WalletEntryCriteria, WalletEntry> &
  ServedRecords<WalletEntry> = {
  definition: walletEntriesReport,
  permission: 'books:read',

  async select(asking, criteria) {
    const walletCodes = codesIn(criteria.filters?.walletId);
    if (walletCodes.length > 0)
      await visibleWallets(asking.services.db, asking.caller, walletCodes);

    const { sort } = criteria;
    const value = splitSort(sort).key === 'amount' ? AMOUNT : column('occurred_at');
    const condition = matchesEntries(asking, criteria);
    return {
      listing: listingOf({
        rows: (db) => entryRows(db).where(condition),
        order: { sort, value, id: column('id') },
        toRecord: toWalletEntry,
      }),
      totals: (db) => entryTotals(db, condition),
    };
  },

  async find({ services, scope }, id) {
    if (!isSerialId(id)) throw notFound();
    const query = entryRows(services.db).where(isInScope(scope, 't')).where('t.id', '=', id);
    return toWalletEntry(await query.executeTakeFirstOrThrow(notFound));
  },
};
