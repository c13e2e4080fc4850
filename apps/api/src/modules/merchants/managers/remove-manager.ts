import { MANAGER_ROLES, NOBODY } from '@tajir/contracts';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import type { Caller } from '../../../platform/http/caller';
import { fieldRefusal, notFound, Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { recordAudit } from '../../audit';
import { markRemoved } from '../../identity';
import { isOpenApplicationOf, managersOf, WORKLOAD } from './manager-rows';

interface Leaver {
  id: string;
  email: string;
}

/** Refuses to let a manager go while merchants or applications still count on them. */
export async function checkNothingToHandOver({ trx, user }: { trx: Db; user: { id: string } }) {
  const workload = await trx
    .selectFrom('users')
    .select(WORKLOAD)
    .where('id', '=', user.id)
    .where('role', 'in', MANAGER_ROLES)
    .executeTakeFirst();
  if (workload && workload.merchantCount + workload.openApplicationCount > 0) {
    throw new Refusal('HAND_OVER_REQUIRED');
  }
}

/** Without a successor, the applications stay where they are: admins reach them all. */
async function handOver(trx: Db, caller: Caller, leaver: Leaver, successor?: Leaver) {
  if (successor) {
    await trx
      .insertInto('merchant_assignments')
      .columns(['user_id', 'merchant_id'])
      .expression(
        trx
          .selectFrom('merchant_assignments')
          .select([sql`${successor.id}::uuid`.as('user_id'), 'merchant_id'])
          .where('user_id', '=', leaver.id),
      )
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await trx
      .updateTable('applications')
      .set({ handed_to: successor.id })
      .where(isOpenApplicationOf(leaver.id))
      .execute();
  }
  const { numDeletedRows } = await trx
    .deleteFrom('merchant_assignments')
    .where('user_id', '=', leaver.id)
    .executeTakeFirstOrThrow();

  await recordAudit(trx, {
    action: 'user.handed_over',
    actor: caller,
    institutionId: caller.institution.id,
    subjectId: leaver.id,
    details: {
      before: { relationManager: leaver.email },
      after: { relationManager: successor?.email ?? null },
      merchantCount: Number(numDeletedRows),
    },
  });
}

export async function removeManager(
  services: Services,
  caller: Caller,
  id: string,
  successorId?: string,
): Promise<void> {
  if (!isUuid(id)) throw notFound();

  await services.db.transaction().execute(async (trx) => {
    // Both are held, and in one order, so that two who leave at once cannot succeed each other.
    const held = await managersOf(trx, caller)
      .where('id', 'in', successorId && isUuid(successorId) ? [id, successorId] : [id])
      .orderBy('id')
      .forNoKeyUpdate()
      .execute();
    const leaver = held.find((manager) => manager.id === id);
    const successor = held.find((manager) => manager !== leaver && !manager.blocked_at);
    if (!leaver) throw notFound();

    if (!successorId) await checkNothingToHandOver({ trx, user: leaver });
    else if (successor || successorId === NOBODY) await handOver(trx, caller, leaver, successor);
    else throw fieldRefusal('successorId', 'notAManager');

    await markRemoved(trx, leaver, services.now(), caller);
  });
}
