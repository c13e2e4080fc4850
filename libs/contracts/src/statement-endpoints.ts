import { isDay, toLatinDigits } from '@tajir/domain';
import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Code, Currency, Env, text } from './fields';
import { typedInteger, TypedAmount } from './invoicing';
import { matchFilter, pageFields, pageOf, sortBy } from './lists';
import { AnyKind, criteriaFields, listCall } from './report-calls';
import {
  OpeningBalance,
  Statement,
  StatementEntry,
  statementsReport,
  TaxMonth,
} from './statements';
import { fault } from './validation';

/** `YYYY-MM`. */
export const CalendarMonth = v.pipe(
  text(32),
  v.transform(toLatinDigits),
  v.nonEmpty(),
  v.check((month) => isDay(`${month}-01`), fault('notAMonth')),
);

/** A month is listed if any of its days is in the range. `search` takes a month or a currency. */
export const StatementsCriteria = v.object({
  ...criteriaFields,
  filters: v.optional(v.strictObject({ currency: matchFilter(Currency) })),
  sort: sortBy(statementsReport.sortKeys, '-month'),
});
export type StatementsCriteria = v.InferOutput<typeof StatementsCriteria>;

export const StatementCriteria = v.object({ month: CalendarMonth, currency: Currency });
export type StatementCriteria = v.InferOutput<typeof StatementCriteria>;

export const TaxCriteria = v.object({ env: Env, year: typedInteger(1000, 2999) });
export type TaxCriteria = v.InferOutput<typeof TaxCriteria>;

export const OpeningBalanceFields = v.object({
  currency: Currency,
  month: CalendarMonth,
  /** Negative if the merchant owed the bank. */
  amount: TypedAmount,
});
export type OpeningBalanceFields = v.InferOutput<typeof OpeningBalanceFields>;

const reading = { permission: 'books:read', query: AnyKind } as const;
const scope = { merchantId: Code };

/** Staff must name the merchant. */
const whose = { merchantId: v.optional(Code) };
const statementCall = {
  method: 'GET',
  base: 'general',
  permission: 'books:read',
  params: StatementCriteria,
} as const;

const balancesCall = { base: 'general', permission: 'balances:manage' } as const;
const BalanceParams = v.object({ merchantId: Code, currency: Currency });

export const statementEndpoints = {
  listStatements: listCall(
    { ...reading, criteria: StatementsCriteria, row: Statement },
    {
      summary: "List a merchant's monthly statements, by settlement date",
      path: '/merchant/statements/merchant',
      scope,
    },
  ),

  getStatement: defineEndpoint({
    ...statementCall,
    summary: 'Get the statement of a month and currency',
    path: '/statements/{month}/{currency}',
    query: v.object(whose),
    response: Statement,
  }),

  listStatementEntries: defineEndpoint({
    ...statementCall,
    summary: 'List the entries of a statement, from its opening to its closing balance',
    path: '/statements/{month}/{currency}/entries',
    query: v.object({ ...whose, ...pageFields }),
    response: pageOf(StatementEntry),
  }),

  listTaxMonths: listCall(
    { ...reading, criteria: TaxCriteria, row: TaxMonth },
    {
      summary: "List a merchant's year by month and currency, by settlement date",
      path: '/merchant/tax/merchant',
      scope,
    },
  ),

  listOpeningBalances: defineEndpoint({
    ...balancesCall,
    summary: "List a merchant's opening balances",
    method: 'GET',
    path: '/opening-balances/{merchantId}',
    params: v.object(scope),
    response: pageOf(OpeningBalance),
  }),

  setOpeningBalance: defineEndpoint({
    ...balancesCall,
    summary: "Enter or correct a merchant's opening balance in a currency",
    method: 'PUT',
    path: '/opening-balances/{merchantId}/{currency}',
    params: BalanceParams,
    body: v.omit(OpeningBalanceFields, ['currency']),
    response: OpeningBalance,
  }),

  removeOpeningBalance: defineEndpoint({
    ...balancesCall,
    summary: "Remove a merchant's opening balance in a currency",
    method: 'DELETE',
    path: '/opening-balances/{merchantId}/{currency}',
    params: BalanceParams,
    response: 'empty',
  }),
};
