import { LANGUAGES } from '@tajir/domain';
import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { CalendarDay, Code, Env, IdParams } from './fields';
import { pageFields, reportPageOf, Search, withDateRange } from './lists';
import type { Permission } from './permissions';
import type { ReportDefinition } from './report';

const MAX_OUTLETS = 500;

/** What every report's criteria begin with. Each adds its own `filters` and `sort`. */
export const criteriaFields = {
  env: Env,
  from: v.optional(CalendarDay),
  to: v.optional(CalendarDay),
  search: Search,
};

export const Outlets = v.pipe(v.array(Code), v.nonEmpty(), v.maxLength(MAX_OUTLETS));

/** With none of these, the caller's own merchant. */
export const namedScopeFields = {
  merchantId: v.optional(Code),
  outletId: v.optional(Code),
  outlets: v.optional(Outlets),
  /** For the bank's staff: every merchant that they may see. */
  allMerchants: v.optional(v.boolean()),
};

export const layoutFieldsOf = <Key extends string>({ columns }: ReportDefinition<Key>) => ({
  columns: v.optional(v.pipe(v.array(v.picklist(columns.map(({ key }) => key))), v.nonEmpty())),
  /** Without it, the request's `Accept-Language` decides. */
  language: v.optional(v.picklist(LANGUAGES)),
});

/** One report's entry in a request to download a named report. */
export const namedReport = <
  const Name extends string,
  Key extends string,
  Criteria extends v.ObjectEntries,
>(
  definition: ReportDefinition<Key> & { name: Name },
  criteria: { entries: Criteria },
) =>
  v.object({
    report: v.literal(definition.name),
    ...namedScopeFields,
    ...criteria.entries,
    ...layoutFieldsOf(definition),
  });

interface ListCallParts<Criteria, Row, Query> {
  permission: Permission;
  criteria: { entries: Criteria };
  row: Row;
  /** Its `type` selects a kind of row. */
  query: Query;
}

/** For a report whose rows come in one kind. */
export const AnyKind = v.object({ type: v.optional(v.picklist(['all']), 'all') });

/** A call that lists a report's rows within `scope`, such as `{ terminalId: Code }`. */
export function listCall<
  Scope extends v.ObjectEntries,
  Criteria extends v.ObjectEntries,
  Row extends v.GenericSchema,
  Query extends v.GenericSchema,
>(
  { permission, criteria, row, query }: ListCallParts<Criteria, Row, Query>,
  { summary, path, scope }: { summary: string; path: string; scope: Scope },
) {
  return defineEndpoint({
    summary,
    method: 'POST',
    base: 'general',
    path,
    permission,
    isDashboardCall: true,
    query,
    body: withDateRange(v.object({ ...criteria.entries, ...pageFields, ...scope })),
    response: reportPageOf(row),
  });
}

/** The usual calls of a report, below `/merchant/<path>`. `noun` is plural: `payouts`. */
export function reportCalls<
  Criteria extends v.ObjectEntries,
  Row extends v.GenericSchema,
  Query extends v.GenericSchema,
>(parts: ListCallParts<Criteria, Row, Query> & { path: string; noun: string }) {
  const { path, noun, permission, row } = parts;
  const listOf = <Scope extends v.ObjectEntries>(whose: string, last: string, scope: Scope) =>
    listCall(parts, {
      summary: `List the ${noun} of ${whose}`,
      path: `/merchant/${path}/${last}`,
      scope,
    });

  return {
    merchant: listOf('a merchant', 'merchant', { merchantId: Code }),
    outlet: listOf('an outlet', 'outlet', { outletId: Code }),
    outlets: listOf('several outlets', 'outlets', { outlets: Outlets }),
    institution: defineEndpoint({
      ...listOf('every merchant that a member of staff may see', '{env}', {}),
      permission: 'reports:institution',
      params: v.object({ env: Code }),
    }),
    record: defineEndpoint({
      summary: `Get one of the ${noun}`,
      method: 'GET',
      base: 'general',
      path: `/${path}/{id}`,
      permission,
      params: IdParams,
      /** Staff must name the merchant, or ask for all. */
      query: v.object({
        merchantId: v.optional(Code),
        allMerchants: v.optional(v.picklist(['true'])),
      }),
      response: row,
    }),
  };
}
