import type { TeamAccess, TeamMember } from '@tajir/contracts';
import { sql, type InferResult } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import { keysetPage, mapPage, type PageRequest } from '../../../platform/database/keyset';
import type { Caller } from '../../../platform/http/caller';
import { notFound, Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { changesBetween } from '../../audit';
import { markRemoved, setUserOutlets } from '../../identity';
import { auditTeam, outletIdsFor, outletsNamed } from './team-access';

const members = (db: Db, caller: Caller) =>
  db
    .selectFrom('users')
    .selectAll()
    .select(
      outletsNamed(sql`SELECT outlet_id FROM user_outlets WHERE user_id = users.id`).as('outlets'),
    )
    .where('merchant_id', '=', caller.merchantId)
    .where('removed_at', 'is', null);

function toMember(row: InferResult<ReturnType<typeof members>>[number]): TeamMember {
  return {
    id: row.id,
    email: row.email,
    firstName: row.first_name,
    lastName: row.last_name,
    role: row.role,
    outlets: row.is_outlet_limited ? row.outlets : null,
    isBlocked: row.blocked_at !== null,
    hasTwoStep: row.two_step_since !== null,
    lastSignedInAt: row.last_signed_in_at?.toISOString() ?? null,
  };
}

export async function listMembers(db: Db, caller: Caller, request: PageRequest) {
  const order = { sort: 'joinedAt', value: sql.ref('created_at'), id: sql.ref('id') };
  return mapPage(await keysetPage(members(db, caller), order, request), toMember);
}

async function lockMember(trx: Db, caller: Caller, id: string) {
  if (!isUuid(id)) throw notFound();
  const member = members(trx, caller).where('id', '=', id).forNoKeyUpdate();
  const row = await member.executeTakeFirstOrThrow(notFound);
  if (row.role === 'owner') throw new Refusal('NOT_ON_OWNER');
  return row;
}

export function updateMember(db: Db, caller: Caller, id: string, access: TeamAccess) {
  return db.transaction().execute(async (trx) => {
    const { role, outlets } = toMember(await lockMember(trx, caller, id));
    await trx.updateTable('users').set({ role: access.role }).where('id', '=', id).execute();
    await setUserOutlets(trx, id, await outletIdsFor(trx, caller, access));

    const before = { role, outlets: outlets && outlets.map(({ outletId }) => outletId) };
    const changes = changesBetween(before, access);
    if (changes) await auditTeam(trx, caller, 'access_changed', id, changes);
    return toMember(await lockMember(trx, caller, id));
  });
}

export async function removeMember(services: Services, caller: Caller, id: string): Promise<void> {
  await services.db
    .transaction()
    .execute(async (trx) =>
      markRemoved(trx, await lockMember(trx, caller, id), services.now(), caller),
    );
}
