import type { Invitation, TeamAccess } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { sql, type InferResult } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import { keysetPage, mapPage, type PageRequest } from '../../../platform/database/keyset';
import type { Caller } from '../../../platform/http/caller';
import { notFound, Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { inviteUser } from '../../identity';
import { visibleMerchants } from '../visibility';
import { auditTeam, outletIdsFor, outletsNamed } from './team-access';

const openInvitations = (db: Db, caller: Caller) =>
  db
    .selectFrom('invitations')
    .selectAll()
    .select(outletsNamed(sql`SELECT unnest(invitations.outlet_ids)::bigint`).as('outlets'))
    .where('merchant_id', '=', caller.merchantId)
    .where('accepted_at', 'is', null);

type InvitationRow = InferResult<ReturnType<typeof openInvitations>>[number];

function toInvitation(row: InvitationRow, now: Date): Invitation {
  return {
    id: row.id,
    email: row.email,
    role: row.role,
    outlets: row.outlet_ids && row.outlets,
    expiresAt: row.expires_at.toISOString(),
    isExpired: row.expires_at <= now,
  };
}

/** The bank invites an owner, and only the bank may take that back. */
function checkIsTeams(invitation?: InvitationRow) {
  if (invitation?.role === 'owner') throw new Refusal('NOT_ON_OWNER');
}

export async function listInvitations(services: Services, caller: Caller, request: PageRequest) {
  const order = { sort: 'email', value: sql.ref('email'), id: sql.ref('id') };
  const page = await keysetPage(openInvitations(services.db, caller), order, request);
  return mapPage(page, (row) => toInvitation(row, services.now()));
}

export function inviteMember(
  services: Services,
  caller: Caller,
  request: TeamAccess & { email: string },
  language: Language,
): Promise<Invitation> {
  return services.db.transaction().execute(async (trx) => {
    const invitation = openInvitations(trx, caller).where('email', '=', request.email);
    checkIsTeams(await invitation.executeTakeFirst());

    const id = await inviteUser(services, trx, {
      institution: caller.institution,
      merchant: await visibleMerchants(trx, caller)
        .select(['id', 'name'])
        .where('id', '=', caller.merchantId)
        .executeTakeFirstOrThrow(),
      email: request.email,
      role: request.role,
      outletIds: await outletIdsFor(trx, caller, request),
      language,
      invitedBy: caller.userId,
    });
    await auditTeam(trx, caller, 'invited', id, request);
    return toInvitation(await invitation.executeTakeFirstOrThrow(), services.now());
  });
}

export async function withdrawInvitation(db: Db, caller: Caller, id: string): Promise<void> {
  if (!isUuid(id)) throw notFound();

  await db.transaction().execute(async (trx) => {
    const invitation = await openInvitations(trx, caller)
      .where('id', '=', id)
      .forUpdate()
      .executeTakeFirstOrThrow(notFound);
    checkIsTeams(invitation);
    await trx.deleteFrom('invitations').where('id', '=', id).execute();
    await auditTeam(trx, caller, 'invitation_withdrawn', id, { email: invitation.email });
  });
}
