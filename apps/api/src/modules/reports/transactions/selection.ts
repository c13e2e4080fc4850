import type {
  FieldFilter,
  TransactionCriteria,
  TransactionSource,
  TransactionType,
} from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import { isInScope, outletsScope, visibleTerminals, type DataScope } from '../../merchants';
import type { Asking } from '../serving/served-report';

/** A list call's `?type=`, which names either a type or a source. */
export type TransactionKind = TransactionType | TransactionSource;

/** Which transactions a call is about, with every code in it checked against the caller. */
export interface Selection {
  scope: DataScope;
  criteria: TransactionCriteria;
  timeZone: string;
  kind?: TransactionKind;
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
      .where(isInScope(scope, 't'))
      .where('terminals.code', '=', code)
      .limit(1)
      .executeTakeFirstOrThrow(notFound);
  }
}

export async function selectTransactions(
  { services: { db }, caller, scope }: Asking,
  criteria: TransactionCriteria,
): Promise<Selection> {
  const outletCodes = codesIn(criteria.filters?.outletId);
  if (outletCodes.length > 0) await outletsScope(db, caller, outletCodes);

  const terminalCodes = codesIn(criteria.filters?.terminalId);
  if (terminalCodes.length > 0) await checkTerminals(db, caller, scope, terminalCodes);

  return { scope, criteria, timeZone: caller.institution.timeZone };
}
