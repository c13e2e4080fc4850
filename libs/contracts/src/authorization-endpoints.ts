import * as v from 'valibot';
import {
  Authorization,
  AUTHORIZATION_STATUSES,
  AUTHORIZATION_TYPES,
  authorizationsReport,
} from './authorizations';
import { Code } from './fields';
import { matchFilter, sortBy } from './lists';
import { criteriaFields, listCall, reportCalls } from './report-calls';
import { RESPONSE_MEANINGS } from './response-codes';
import { cardFilterFields } from './transaction-endpoints';
import { TRANSACTION_SOURCES } from './transactions';

export const AuthorizationFilters = v.strictObject({
  ...cardFilterFields,
  type: matchFilter(v.picklist(AUTHORIZATION_TYPES)),
  status: matchFilter(v.picklist(AUTHORIZATION_STATUSES)),
  responseCode: matchFilter(Code),
  responseMeaning: matchFilter(v.picklist(RESPONSE_MEANINGS)),
});
export type AuthorizationFilters = v.InferOutput<typeof AuthorizationFilters>;

/** Which rows, in which order. `search` takes an RRN, last four, authorization code or amount. */
export const AuthorizationCriteria = v.object({
  ...criteriaFields,
  filters: v.optional(AuthorizationFilters),
  sort: sortBy(authorizationsReport.sortKeys, '-authorizationDate'),
});
export type AuthorizationCriteria = v.InferOutput<typeof AuthorizationCriteria>;

const parts = {
  path: 'authorizations',
  noun: 'authorizations',
  permission: 'transactions:read',
  criteria: AuthorizationCriteria,
  row: Authorization,
  query: v.object({
    type: v.optional(v.picklist(['all', ...AUTHORIZATION_TYPES, ...TRANSACTION_SOURCES]), 'all'),
  }),
} as const;

export const authorizationCalls = reportCalls(parts);

export const authorizationEndpoints = {
  listMerchantAuthorizations: authorizationCalls.merchant,
  listOutletAuthorizations: authorizationCalls.outlet,
  listOutletsAuthorizations: authorizationCalls.outlets,
  listInstitutionAuthorizations: authorizationCalls.institution,
  getAuthorization: authorizationCalls.record,

  listTerminalAuthorizations: listCall(parts, {
    summary: 'List the authorizations of a terminal',
    path: '/merchant/authorizations/terminal',
    scope: { terminalId: Code },
  }),
};
