import { splitSort } from '@tajir/contracts';
import type { Day } from '@tajir/domain';
import { sql } from 'kysely';
import { isOnDays, matchesFilter, type Condition } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isInScope } from '../../merchants';
import type { Selection } from './selection';

/**
 * For a period of one date that is sorted by the other: the span of that other date, by the
 * roll-ups. It leaves no row out, and spares the sort's index a walk through every later month.
 */
export async function isInSortedSpan(db: Db, selection: Selection): Promise<Condition> {
  const { scope, criteria, timeZone } = selection;
  const { dateBasis, sort, from, to } = criteria;
  const other = dateBasis === 'transaction' ? 'settlement' : 'transaction';
  if (splitSort(sort).key !== `${other}Date` || !(from ?? to)) return sql`TRUE`;

  const { first, last } = await db
    .selectFrom('daily_totals as t')
    .select(({ fn }) => [
      fn.min<Day | null>(`${other}_date`).as('first'),
      fn.max<Day | null>(`${other}_date`).as('last'),
    ])
    // With a count among them, PostgreSQL does not walk the wrong index for these two either.
    .select(({ fn }) => fn.countAll().as('count'))
    .where(isInScope(scope, 't'))
    .where(matchesFilter(sql.ref(`${dateBasis}_date`), { gte: from, lte: to }))
    .executeTakeFirstOrThrow();

  if (!first || !last) return sql`FALSE`;
  return other === 'transaction'
    ? isOnDays('t.occurred_at', { from: first, to: last }, timeZone)
    : matchesFilter(sql.ref('t.settlement_date'), { gte: first, lte: last });
}
