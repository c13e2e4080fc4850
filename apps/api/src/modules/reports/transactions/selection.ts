import type {
  FieldFilter,
  TransactionCriteria,
  TransactionSource,
  TransactionType,
} from '@tajir/contracts';
import { sql } from 'kysely';
import { allOf, isOneOf, type Condition } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { idsOf } from '../../../platform/database/ids';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import {
  outletsScope,
  requestedScope,
  visibleTerminals,
  type DataScope,
  type ScopeRequest,
} from '../../merchants';

/** Which transactions a call is about, with every code in it checked against the caller. */
export interface Selection {
  scope: DataScope;
  criteria: TransactionCriteria;
  timeZone: string;
  /** A list call's `?type=`, which names either a type or a source. */
  kind?: TransactionType | TransactionSource;
}

/** `t` is the transactions or their daily totals. */
export function isInScope({ merchants, outlets }: DataScope): Condition {
  return allOf([
    isOneOf(sql.ref('t.merchant_id'), idsOf(merchants)),
    ...(outlets ? [isOneOf(sql.ref('t.outlet_id'), idsOf(outlets))] : []),
  ]);
}

const codesIn = ({ eq, in: list = [] }: FieldFilter = {}) => [
  ...new Set(eq ? [eq, ...list] : list),
];

/** A terminal is the caller's if it stands at one of their outlets, or took one of their payments. */
async function checkTerminals(db: Db, caller: Caller, scope: DataScope, codes: string[]) {
  const standing = await visibleTerminals(db, caller)
    .select('terminals.code')
    .where('terminals.code', 'in', codes)
    .execute();

  for (const code of codes.filter((each) => !standing.some((terminal) => terminal.code === each))) {
    await db
      .selectFrom('transactions as t')
      .innerJoin('terminals', 'terminals.id', 't.terminal_id')
      .select('t.id')
      .where(isInScope(scope))
      .where('terminals.code', '=', code)
      .limit(1)
      .executeTakeFirstOrThrow(notFound);
  }
}

export async function selectTransactions(
  db: Db,
  caller: Caller,
  criteria: TransactionCriteria & ScopeRequest,
): Promise<Selection> {
  const scope = await requestedScope(db, caller, criteria);

  const outletCodes = codesIn(criteria.filters?.outletId);
  if (outletCodes.length > 0) await outletsScope(db, caller, outletCodes);

  const terminalCodes = codesIn(criteria.filters?.terminalId);
  if (terminalCodes.length > 0) await checkTerminals(db, caller, scope, terminalCodes);

  return { scope, criteria, timeZone: caller.institution.timeZone };
}
