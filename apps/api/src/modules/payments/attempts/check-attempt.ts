import type { Selectable, Updateable } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import type { PaymentAttemptsTable } from '../../../platform/database/tables/payment-tables';
import type { Job } from '../../../platform/jobs/job';
import type { Services } from '../../../platform/services';
import { later } from '../../../platform/time';
import { recordActivity } from '../books/activities';
import { inBooks, type Books } from '../books/books';
import { DUE_PER_RUN, EVERY_MINUTE, workThrough } from '../books/work-through';
import type { PaymentState } from '../gateways/gateway';
import { readLink } from '../links/stored-link';
import { recordCharge } from '../records/record-payment';
import { askGateway, nextCheckAt, NO_ANSWER } from './gateway-calls';

export type AttemptRow = Selectable<PaymentAttemptsTable>;

/** Far longer than any gateway keeps its page open. A callback is still heard after it. */
const WATCHED_DAYS = 2;
/** For a gateway that does not answer at all. */
const RETRIED_DAYS = 30;

export const attempts = (db: Db) => db.selectFrom('payment_attempts').selectAll();

export async function findAttempt(db: Db, id: string): Promise<AttemptRow | undefined> {
  return isUuid(id) ? attempts(db).where('id', '=', id).executeTakeFirst() : undefined;
}

export async function saveAttempt(db: Db, id: string, changes: Updateable<PaymentAttemptsTable>) {
  await db.updateTable('payment_attempts').set(changes).where('id', '=', id).execute();
}

async function applyAnswer(books: Books, id: string, answer: PaymentState | typeof NO_ANSWER) {
  const { trx, now } = books;
  // Read again under the lock: a callback, the payer's return and the job may all be here at once.
  const attempt = await attempts(trx).where('id', '=', id).executeTakeFirstOrThrow();
  if (attempt.status === 'PAID') return;

  const checkAgainWithin = (days: number) =>
    now < later(attempt.created_at, { days }) ? nextCheckAt(now, attempt.created_at) : null;

  if (answer === NO_ANSWER) {
    await saveAttempt(trx, id, { next_check_at: checkAgainWithin(RETRIED_DAYS) });
  } else if (answer.state === 'paid') {
    await saveAttempt(trx, id, { status: 'PAID', failure: null, next_check_at: null });
    await recordCharge(books, await readLink(books, attempt.link_id), id, {
      ...answer.charge,
      gatewayReference: answer.charge.gatewayReference ?? attempt.gateway_reference,
    });
  } else if (answer.state === 'failed') {
    const { failure, isFinal } = answer;
    const next_check_at = isFinal ? null : checkAgainWithin(WATCHED_DAYS);
    await saveAttempt(trx, id, { status: 'FAILED', failure, next_check_at });
    if (attempt.status === 'OPEN') {
      await recordActivity(books, {
        type: 'attemptFailed',
        linkId: attempt.link_id,
        detail: failure,
      });
    }
  } else {
    await saveAttempt(trx, id, { next_check_at: checkAgainWithin(WATCHED_DAYS) });
  }
}

/** Asks the gateway how an attempt stands: the only way in which a link becomes paid. */
export async function checkAttempt(services: Services, attempt: AttemptRow): Promise<void> {
  if (attempt.status === 'PAID') return;

  const { id, merchant_id: merchantId, gateway_reference: gatewayReference } = attempt;
  const answer = await askGateway(services, attempt.gateway_account_id, (gateway) =>
    gateway.getPayment({ id, gatewayReference }),
  );
  await inBooks(services, { merchantId }, (books) => applyAnswer(books, id, answer));
}

/** Finds payments whose payer never came back and whose callback never arrived. */
export const checkAttemptsJob: Job<object> = {
  name: 'check-payment-attempts',
  ...EVERY_MINUTE,
  async run(services) {
    const due = await attempts(services.db)
      .where('next_check_at', '<=', services.now())
      .orderBy('next_check_at')
      .limit(DUE_PER_RUN)
      .execute();
    await workThrough(services, due, (attempt) => checkAttempt(services, attempt));
  },
};
