import { LockRequest } from '@tajir/contracts';
import * as v from 'valibot';
import type { Services } from '../../../platform/services';
import { recordAudit } from '../../audit';
import { clearTwoStep } from '../two-step/set-up';
import { ACTIVATE, lockChange } from './change-standing';

/** The operator's way in when no admin can sign in. Returns whether there is such an account. */
export function restoreAccess(services: Services, email: string, resetsTwoStep: boolean) {
  return services.db.transaction().execute(async (trx) => {
    const user = await trx
      .selectFrom('users')
      .selectAll()
      .where('email', '=', email)
      .where('removed_at', 'is', null)
      .executeTakeFirst();
    if (!user) return false;

    for (const change of [lockChange(v.parse(LockRequest, {})), ACTIVATE]) {
      await change.apply(trx, user, services);
    }
    if (resetsTwoStep) await clearTwoStep(trx, user.id);
    await recordAudit(trx, {
      action: 'user.restored',
      institutionId: user.institution_id,
      merchantId: user.merchant_id,
      subjectId: user.id,
      details: { resetsTwoStep },
    });
    return true;
  });
}
