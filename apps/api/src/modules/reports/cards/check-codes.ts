import type { FieldFilter } from '@tajir/contracts';
import { sql } from 'kysely';
import { notFound } from '../../../platform/refusal';
import { isInScope, outletsScope, visibleTerminals } from '../../merchants';
import type { Asking } from '../serving/served-report';
import type { CardCriteria } from './card-conditions';

type CardTable = 'transactions' | 'authorizations';

export const codesIn = ({ eq, in: list = [] }: FieldFilter = {}) => [
  ...new Set(eq ? [eq, ...list] : list),
];

/** A terminal is the caller's if it stands at one of their outlets, or took one of their payments. */
async function checkTerminals(
  { services: { db }, caller, scope }: Asking,
  table: CardTable,
  codes: string[],
) {
  const standing = await visibleTerminals(db, caller)
    .select('terminals.code')
    .where('terminals.code', 'in', codes)
    .execute();

  for (const code of codes.filter((each) => !standing.some((terminal) => terminal.code === each))) {
    await db
      .selectFrom(sql.table(table).$castTo<{ id: string; terminal_id: string }>().as('t'))
      .innerJoin('terminals', 'terminals.id', 't.terminal_id')
      .select('t.id')
      .where(isInScope(scope, 't'))
      .where('terminals.code', '=', code)
      .limit(1)
      .executeTakeFirstOrThrow(notFound);
  }
}

export async function checkOutlets({ services, caller }: Asking, filter?: FieldFilter) {
  const codes = codesIn(filter);
  if (codes.length > 0) await outletsScope(services.db, caller, codes);
}

/** Refuses a filter that names someone else's outlet or terminal. */
export async function checkCodes(asking: Asking, table: CardTable, { filters }: CardCriteria) {
  await checkOutlets(asking, filters?.outletId);

  const terminalCodes = codesIn(filters?.terminalId);
  if (terminalCodes.length > 0) await checkTerminals(asking, table, terminalCodes);
}
