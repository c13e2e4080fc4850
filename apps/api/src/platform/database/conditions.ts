import type { FieldFilter } from '@tajir/contracts';
import { addDays, foldForSearch, zoneClock, type Day } from '@tajir/domain';
import { sql, type Expression, type RawBuilder } from 'kysely';

export type Condition = RawBuilder<boolean>;

export function allOf(conditions: readonly Condition[]): Condition {
  return conditions.length ? sql`(${sql.join(conditions, sql` AND `)})` : sql`TRUE`;
}

export function anyOf(conditions: readonly Condition[]): Condition {
  return conditions.length ? sql`(${sql.join(conditions, sql` OR `)})` : sql`FALSE`;
}

export function isOneOf(field: Expression<unknown>, values: readonly unknown[]): Condition {
  return values.length ? sql`${field} IN (${sql.join(values)})` : sql`FALSE`;
}

/** A list request's `{eq, in, gte, lte}` on one field. An absent filter matches every row. */
export function matchesFilter(field: Expression<unknown>, filter: FieldFilter = {}): Condition {
  const conditions: Condition[] = [];
  if (filter.eq !== undefined) conditions.push(sql`${field} = ${filter.eq}`);
  if (filter.in !== undefined) conditions.push(isOneOf(field, filter.in));
  if (filter.gte !== undefined) conditions.push(sql`${field} >= ${filter.gte}`);
  if (filter.lte !== undefined) conditions.push(sql`${field} <= ${filter.lte}`);
  return allOf(conditions);
}

/** What a row's `search_text` column holds. */
export function searchTextOf(...parts: string[]): string {
  return foldForSearch(parts.join(' '));
}

/** Whether a `search_text` column, or several joined, holds every word that was typed. */
export function matchesSearch(column: string | Expression<unknown>, typed = ''): Condition {
  const text = typeof column === 'string' ? sql.ref(column) : column;
  const words = foldForSearch(typed).split(' ').filter(Boolean);
  return allOf(words.map((word) => sql`strpos(${text}, ${word}) > 0`));
}

/** Whether an instant falls on these days of the zone. */
export function isOnDays(column: string, { from, to }: { from?: Day; to?: Day }, timeZone: string) {
  const clock = zoneClock(timeZone);
  const instant = sql.ref(column);
  return allOf([
    ...(from ? [sql<boolean>`${instant} >= ${clock.startOfDay(from)}`] : []),
    ...(to ? [sql<boolean>`${instant} < ${clock.startOfDay(addDays(to, 1))}`] : []),
  ]);
}
