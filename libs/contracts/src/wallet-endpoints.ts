import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Amount, Code, Currency, Env, Instant } from './fields';
import { matchFilter, pageFields, pageOf, rangeFilter, sortBy } from './lists';
import { AnyKind, criteriaFields, listCall, reportCalls } from './report-calls';
import { WALLET_ENTRY_TYPES, walletEntriesReport, WalletEntry } from './wallets';

export const Wallet = v.object({
  id: v.string(),
  walletId: v.string(),
  merchantId: v.string(),
  outletId: v.string(),
  outletName: v.string(),
  /** The sum of all its entries, in each currency that it has any. */
  balances: v.array(v.object({ currency: v.string(), balance: Amount })),
  lastEntryDate: v.nullable(Instant),
});
export type Wallet = v.InferOutput<typeof Wallet>;

/** `search` takes words of the description, a wallet ID, a reference or an amount. */
export const WalletEntryCriteria = v.object({
  ...criteriaFields,
  filters: v.optional(
    v.strictObject({
      walletId: matchFilter(Code),
      type: matchFilter(v.picklist(WALLET_ENTRY_TYPES)),
      currency: matchFilter(Currency),
      amount: rangeFilter(Amount),
    }),
  ),
  sort: sortBy(walletEntriesReport.sortKeys, '-entryDate'),
});
export type WalletEntryCriteria = v.InferOutput<typeof WalletEntryCriteria>;

const entries = {
  permission: 'books:read',
  criteria: WalletEntryCriteria,
  row: WalletEntry,
  query: AnyKind,
} as const;

export const walletEntryCalls = reportCalls({
  ...entries,
  path: 'wallet-entries',
  noun: 'wallet entries',
});

const entriesOfWallet = listCall(entries, {
  summary: 'Get a wallet, with its balances and its entries',
  path: '/merchant/wallet/info',
  scope: { walletId: Code },
});

export const walletEndpoints = {
  listWallets: defineEndpoint({
    summary: 'List the wallets of an outlet or a merchant, with their balances',
    method: 'POST',
    base: 'general',
    path: '/merchant/wallet/balance',
    permission: 'books:read',
    isDashboardCall: true,
    body: v.object({
      env: Env,
      merchantId: v.optional(Code),
      outletId: v.optional(Code),
      ...pageFields,
    }),
    response: pageOf(Wallet),
  }),

  getWalletInfo: defineEndpoint({
    ...entriesOfWallet,
    response: v.object({ ...entriesOfWallet.response.entries, wallet: Wallet }),
  }),

  listMerchantWalletEntries: walletEntryCalls.merchant,
  listOutletWalletEntries: walletEntryCalls.outlet,
  listOutletsWalletEntries: walletEntryCalls.outlets,
  listInstitutionWalletEntries: walletEntryCalls.institution,
  getWalletEntry: walletEntryCalls.record,
};
