import {
  applicationOf,
  MANAGER_ROLES,
  splitSort,
  type Manager,
  type ManagerQuery,
  type ManagerRole,
} from '@tajir/contracts';
import { sql, type Expression, type InferResult } from 'kysely';
import { matchesFilter, matchesSearch } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import { keysetPage, mapPage } from '../../../platform/database/keyset';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { userStatusAt, withoutTrunkZero } from '../../identity';
import { HANDLER } from '../applications/application-rows';
import { visibleMerchants } from '../visibility';

const SEARCHED = sql`concat_ws(' ', users.email, users.phone, users.search_text)`;

export const managersOf = (db: Db, { institution }: Caller) =>
  db
    .selectFrom('users')
    .selectAll('users')
    .where('users.institution_id', '=', institution.id)
    .where('users.role', 'in', MANAGER_ROLES)
    .where('users.removed_at', 'is', null);

export const isOpenApplicationOf = (userId: string | Expression<unknown>) =>
  sql<boolean>`(applications.status <> 'VALIDATED' AND ${HANDLER} = ${userId})`;

export const WORKLOAD = [
  sql<number>`(
    SELECT count(*)::int FROM merchant_assignments WHERE user_id = users.id
  )`.as('merchantCount'),
  sql<number>`(
    SELECT count(*)::int FROM applications
    WHERE institution_id = users.institution_id AND ${isOpenApplicationOf(sql.ref('users.id'))}
  )`.as('openApplicationCount'),
];

const managerRows = ({ db, now }: Services, caller: Caller) =>
  managersOf(db, caller)
    .select(WORKLOAD)
    .select(userStatusAt(now()).as('status'))
    .$narrowType<{ role: ManagerRole }>();

type ManagerRow = InferResult<ReturnType<typeof managerRows>>[number];

function toContact(row: ManagerRow, { institution }: Caller) {
  return {
    id: row.id,
    _id: row.id,
    fiCode: institution.code,
    firstName: row.first_name,
    lastName: row.last_name,
    email: row.email,
    phone: row.phone,
    userType: row.role,
  };
}

function toManager(row: ManagerRow, caller: Caller): Manager {
  return {
    ...toContact(row, caller),
    status: row.status,
    merchantCount: row.merchantCount,
    openApplicationCount: row.openApplicationCount,
    lastSignedInAt: row.last_signed_in_at?.toISOString() ?? null,
    createdAt: row.created_at.toISOString(),
  };
}

export async function listManagers(services: Services, caller: Caller, request: ManagerQuery) {
  const { sort, search, filters } = request;
  const query = managerRows(services, caller)
    .where(matchesFilter(sql.ref('users.role'), filters?.userType))
    .where(matchesSearch(SEARCHED, withoutTrunkZero(search)));

  const value = sql.ref(splitSort(sort).key === 'name' ? 'users.search_text' : 'users.created_at');
  const page = await keysetPage(query, { sort, value, id: sql.ref('users.id') }, request);
  return mapPage(page, (row) => toManager(row, caller));
}

function managerWithId(services: Services, caller: Caller, id: string) {
  if (!isUuid(id)) throw notFound();
  return managerRows(services, caller).where('users.id', '=', id);
}

export async function getManager(services: Services, caller: Caller, id: string) {
  const row = await managerWithId(services, caller, id).executeTakeFirstOrThrow(notFound);
  return toManager(row, caller);
}

/** Staff read any of the institution's managers; a merchant, how to reach its own. */
export async function readManager(services: Services, caller: Caller, id: string) {
  if (applicationOf(caller.role) === 'back-office') return getManager(services, caller, id);

  const ownManagers = visibleMerchants(services.db, caller)
    .innerJoin('merchant_assignments', 'merchant_assignments.merchant_id', 'merchants.id')
    .select('merchant_assignments.user_id');
  const row = await managerWithId(services, caller, id)
    .where('users.id', 'in', ownManagers)
    .executeTakeFirstOrThrow(notFound);
  return toContact(row, caller);
}

export function lockManager(trx: Db, caller: Caller, id: string) {
  if (!isUuid(id)) throw notFound();
  const manager = managersOf(trx, caller).where('users.id', '=', id);
  return manager.forNoKeyUpdate().executeTakeFirstOrThrow(notFound);
}
