import type { Selectable } from 'kysely';
import { outlastOutage } from '../../platform/database/outlast-outage';
import type { MessagesTable } from '../../platform/database/tables/message-tables';
import { DeliveryFailure } from '../../platform/delivery-failure';
import type { Job } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { sendMessage } from './send-message';

const LONGEST_WAIT_SECONDS = 300;

export interface Delivery {
  messageId: string;
}

type Message = Selectable<MessagesTable>;
type Outcome = Pick<Message, 'status' | 'attempts' | 'last_failure'>;

/** 1, 2, 4 … seconds, and then level, so that mail flows soon after even a long outage ends. */
export function secondsUntilRetry(attempts: number): number {
  return Math.min(2 ** (attempts - 1), LONGEST_WAIT_SECONDS);
}

async function tryToSend(services: Services, message: Message): Promise<Outcome> {
  if (message.expires_at <= services.now()) {
    return { status: 'EXPIRED', attempts: message.attempts, last_failure: message.last_failure };
  }

  const attempts = message.attempts + 1;
  try {
    await sendMessage(services, message);
    return { status: 'SENT', attempts, last_failure: null };
  } catch (error) {
    if (!(error instanceof DeliveryFailure)) throw error;
    const status = error.isPermanent ? 'REFUSED' : 'QUEUED';
    return { status, attempts, last_failure: error.message };
  }
}

function logOutcome({ log }: Services, { id, channel }: Message, outcome: Outcome) {
  const { status, attempts, last_failure: reason } = outcome;
  const facts = { messageId: id, channel, status, attempts };
  if (status === 'SENT') log.info(facts, 'message sent');
  else log.warn({ ...facts, reason }, 'message not sent');
}

function recordOutcome(services: Services, job: Job<Delivery>, message: Message, outcome: Outcome) {
  const { db, jobs, config } = services;
  // The demo's inbox goes on showing it.
  const ending = {
    content: config.mode === 'demo' ? message.content : null,
    finished_at: services.now(),
  };
  const isOwed = outcome.status === 'QUEUED';

  return db.transaction().execute(async (trx) => {
    const recorded = await trx
      .updateTable('messages')
      .set({ ...outcome, ...(!isOwed && ending) })
      .where('id', '=', message.id)
      .where('status', '=', 'QUEUED')
      // A failure that is recorded twice must not start a second series of tries.
      .$if(isOwed, (query) => query.where('attempts', '=', message.attempts))
      .returning('id')
      .executeTakeFirst();
    if (!recorded || !isOwed) return;
    const afterSeconds = secondsUntilRetry(outcome.attempts);
    await jobs.enqueue(trx, job, { messageId: message.id }, { afterSeconds });
  });
}

/** Tries once, records what came of it and, if the message is still owed, queues the next try. */
export async function attemptDelivery(
  services: Services,
  job: Job<Delivery>,
  { messageId }: Delivery,
): Promise<void> {
  const message = await services.db
    .selectFrom('messages')
    .selectAll()
    .where('id', '=', messageId)
    .where('status', '=', 'QUEUED')
    .executeTakeFirst();
  if (!message) return;

  const outcome = await tryToSend(services, message);
  await outlastOutage(() => recordOutcome(services, job, message, outcome));
  logOutcome(services, message, outcome);
}
