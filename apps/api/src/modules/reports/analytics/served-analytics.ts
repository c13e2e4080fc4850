import {
  amexTransactionsReport,
  chainAuthorizationsReport,
  groupAuthorizationsReport,
  groupMerchantsReport,
  type Authorization,
  type AuthorizationCriteria,
  type CountedMerchant,
  type MerchantCriteria,
  type Transaction,
  type TransactionCriteria,
} from '@tajir/contracts';
import { authorizations } from '../authorizations/served-authorizations';
import type { ServedReport } from '../serving/served-report';
import type { TransactionKind } from '../transactions/selection';
import { transactions } from '../transactions/served-transactions';
import { analyticsScope, chainScope, groupScope } from './analytics-scope';
import { merchantListing } from './counted-merchants';

/** Processors name the brand freely. */
const AMEX_NAMES = ['AMEX', 'AMERICAN EXPRESS', 'AMERICAN_EXPRESS', 'AMERICANEXPRESS'];

const permission = 'analytics:read';

export const amexTransactions: ServedReport<TransactionCriteria, Transaction, TransactionKind> = {
  definition: amexTransactionsReport,
  permission,
  scopeOf: analyticsScope,
  select(asking, criteria, kind) {
    const filters = { ...criteria.filters, cardType: { in: AMEX_NAMES } };
    return transactions.select(asking, { ...criteria, filters }, kind);
  },
};

export const groupMerchants: ServedReport<
  MerchantCriteria & { groupCode: string },
  CountedMerchant
> = {
  definition: groupMerchantsReport,
  permission,
  scopeOf: groupScope,
  select: ({ scope }, criteria) => ({ listing: merchantListing(scope, criteria) }),
};

type FamilyAuthorizations<Code extends string> = ServedReport<
  AuthorizationCriteria & Record<Code, string>,
  Authorization
>;

export const groupAuthorizations: FamilyAuthorizations<'groupCode'> = {
  ...authorizations,
  definition: groupAuthorizationsReport,
  permission,
  scopeOf: groupScope,
};

export const chainAuthorizations: FamilyAuthorizations<'chainCode'> = {
  ...authorizations,
  definition: chainAuthorizationsReport,
  permission,
  scopeOf: chainScope,
};
