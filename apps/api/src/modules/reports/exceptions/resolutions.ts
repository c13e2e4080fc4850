import type { PaymentException } from '@tajir/contracts';
import { searchTextOf } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { Refusal } from '../../../platform/refusal';
import { recordAudit } from '../../audit';
import type { Asking } from '../serving/served-report';
import { findException } from './served-exceptions';

/** Makes a change, which answers with the note that it stored or removed, or nothing if it did not. */
async function changeResolution(
  asking: Asking,
  key: string,
  action: 'exception.resolved' | 'exception.reopened',
  change: (trx: Db, merchantId: string) => Promise<{ note: string } | undefined>,
): Promise<PaymentException> {
  const { services, caller } = asking;
  const { merchantId, exception } = await findException(asking, key);
  const { kind, amount, currency } = exception;

  await services.db.transaction().execute(async (trx) => {
    const changed = await change(trx, merchantId);
    if (!changed) return;
    await recordAudit(trx, {
      action,
      actor: caller,
      institutionId: caller.institution.id,
      merchantId,
      subjectId: key,
      details: { kind, amount, currency, note: changed.note },
    });
  });
  return (await findException(asking, key)).exception;
}

/** Refused if someone else was first, so that neither note is lost unseen. */
export const resolveException = (asking: Asking, key: string, note: string) =>
  changeResolution(asking, key, 'exception.resolved', (trx, merchantId) =>
    trx
      .insertInto('exception_resolutions')
      .values({
        merchant_id: merchantId,
        exception_key: key,
        note,
        search_text: searchTextOf(note),
        resolved_by: asking.caller.email,
        resolved_at: asking.services.now(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('note')
      .executeTakeFirstOrThrow(() => new Refusal('EXCEPTION_ALREADY_RESOLVED')),
  );

export const reopenException = (asking: Asking, key: string) =>
  changeResolution(asking, key, 'exception.reopened', (trx, merchantId) =>
    trx
      .deleteFrom('exception_resolutions')
      .where('merchant_id', '=', merchantId)
      .where('exception_key', '=', key)
      .returning('note')
      .executeTakeFirst(),
  );
