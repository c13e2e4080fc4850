import { sql } from 'kysely';
import type { Condition } from '../../../platform/database/conditions';
import { callerMay } from '../../../platform/http/authorize';
import type { Caller } from '../../../platform/http/caller';

export const isInInstitution = (caller: Caller): Condition =>
  sql`users.institution_id = ${caller.institution.id}`;

/** Oneself and, for those with the permission, everyone of the institution. */
export function isSelfOr(caller: Caller, permission: 'users:read' | 'users:manage'): Condition {
  const others = callerMay(caller, permission) ? isInInstitution(caller) : sql`FALSE`;
  return sql`(users.id = ${caller.userId} OR ${others})`;
}
