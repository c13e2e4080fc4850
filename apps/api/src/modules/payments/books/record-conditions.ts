import { addDays, zoneClock, type Day } from '@tajir/domain';
import { sql } from 'kysely';
import { allOf, isOneOf, type Condition } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { idsOf } from '../../../platform/database/ids';
import type { Caller } from '../../../platform/http/caller';
import { visibleOutlets, type DataScope } from '../../merchants';

// Conditions on any table whose rows belong to an outlet.

export const isVisibleTo = (db: Db, caller: Caller, table: string): Condition =>
  sql`${sql.ref(`${table}.outlet_id`)} IN ${visibleOutlets(db, caller).select('outlets.id')}`;

export const isInScope = ({ merchants, outlets }: DataScope, table: string): Condition =>
  allOf([
    isOneOf(sql.ref(`${table}.merchant_id`), idsOf(merchants)),
    ...(outlets ? [isOneOf(sql.ref(`${table}.outlet_id`), idsOf(outlets))] : []),
  ]);

/** Whether an instant falls on these days of the zone. */
export function isOnDays(column: string, { from, to }: { from?: Day; to?: Day }, timeZone: string) {
  const clock = zoneClock(timeZone);
  const instant = sql.ref(column);
  return allOf([
    ...(from ? [sql<boolean>`${instant} >= ${clock.startOfDay(from)}`] : []),
    ...(to ? [sql<boolean>`${instant} < ${clock.startOfDay(addDays(to, 1))}`] : []),
  ]);
}
