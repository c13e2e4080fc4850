import * as v from 'valibot';
import { AuthorizationCriteria, AuthorizationFilters } from './authorization-endpoints';
import { Authorization, authorizationsReport, type AuthorizationColumn } from './authorizations';
import { defineEndpoint } from './endpoint';
import { Code, Env, Known, requiredText } from './fields';
import { matchFilter } from './lists';
import type { ReportDefinition } from './report';
import { AnyKind, reportCalls } from './report-calls';
import { ShiftKey } from './shifts';

/** In a filter, finds the rows in which the processor left that field blank. */
export const NOT_STATED = '-';

/** The authorizations that say anything about a station, a pump or fuel. */
export const fuelReport = {
  ...authorizationsReport,
  name: 'fuel',
  wordsFrom: 'authorizations',
  mainColumns: [
    'authorizationDate',
    'status',
    'stationName',
    'pumpNumber',
    'fuelType',
    'litres',
    'amount',
  ],
} as const satisfies ReportDefinition<AuthorizationColumn>;

const ProcessorsWord = requiredText(500);

/** `search` also takes words of the station, fuel type, bank or location. */
export const FuelCriteria = v.object({
  ...AuthorizationCriteria.entries,
  filters: v.optional(
    v.strictObject({
      ...AuthorizationFilters.entries,
      stationCode: matchFilter(ProcessorsWord),
      pumpNumber: matchFilter(ProcessorsWord),
      fuelType: matchFilter(ProcessorsWord),
      /** With it, `from` and `to` are the days on which shifts start, as in a shift close. */
      shift: matchFilter(ShiftKey),
    }),
  ),
});
export type FuelCriteria = v.InferOutput<typeof FuelCriteria>;

export const FuelChoices = v.object({
  stations: v.array(v.object({ stationCode: v.string(), stationName: Known })),
  pumpNumbers: v.array(v.string()),
  fuelTypes: v.array(v.string()),
});
export type FuelChoices = v.InferOutput<typeof FuelChoices>;

export const fuelCalls = reportCalls({
  path: 'fuel',
  noun: 'fuel authorizations',
  permission: 'transactions:read',
  criteria: FuelCriteria,
  row: Authorization,
  query: AnyKind,
});

export const fuelEndpoints = {
  listMerchantFuel: fuelCalls.merchant,
  listOutletFuel: fuelCalls.outlet,
  listOutletsFuel: fuelCalls.outlets,
  listInstitutionFuel: fuelCalls.institution,
  getFuelAuthorization: fuelCalls.record,

  getFuelChoices: defineEndpoint({
    summary: 'Get the stations, pumps and fuel types that recent authorizations name',
    method: 'POST',
    base: 'general',
    path: '/merchant/fuel/choices',
    permission: 'transactions:read',
    isDashboardCall: true,
    body: v.object({ env: Env, merchantId: v.optional(Code), outletId: v.optional(Code) }),
    response: FuelChoices,
  }),
};
