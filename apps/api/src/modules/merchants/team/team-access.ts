import type { TeamAccess, TeamMember } from '@tajir/contracts';
import { sql, type Expression } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { idsOf } from '../../../platform/database/ids';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import { recordAudit, type AuditEvent } from '../../audit';
import { outletsScope } from '../data-scope';

/** The outlets whose internal IDs a subquery gives, as the API names them. */
export const outletsNamed = (ids: Expression<unknown>) => sql<TeamMember['outlets']>`(
  SELECT coalesce(
    jsonb_agg(jsonb_build_object('outletId', code, 'outletName', name) ORDER BY code), '[]'
  )
  FROM outlets WHERE id IN (${ids})
)`;

/** Internal IDs. The outlets must be the selected merchant's, not those of another in its family. */
export async function outletIdsFor(db: Db, caller: Caller, { outlets }: TeamAccess) {
  if (!outlets) return null;
  const scope = await outletsScope(db, caller, outlets);
  if (scope.merchants.some(({ id }) => id !== caller.merchantId)) throw notFound();
  return idsOf(scope.outlets ?? []);
}

export function auditTeam(
  trx: Db,
  caller: Caller,
  event: AuditEvent<'team'>,
  subjectId: string,
  details: object,
) {
  return recordAudit(trx, {
    action: `team.${event}`,
    actor: caller,
    institutionId: caller.institution.id,
    merchantId: caller.merchantId,
    subjectId,
    details: { ...details },
  });
}
