import type { Callback } from '../../../platform/http/route';
import type { Job } from '../../../platform/jobs/job';
import { notFound, Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { checkRefund, findCardRefund } from '../refunds/settle-refund';
import { checkAttempt, findAttempt } from './check-attempt';
import { askGateway, NO_ANSWER } from './gateway-calls';

export const followCallbackJob: Job<{ id: string }> = {
  name: 'follow-gateway-callback',
  retryLimit: 5,
  retryDelaySeconds: 10,
  timeoutSeconds: 120,
  concurrency: 8,
  async run(services, { id }) {
    const attempt = await findAttempt(services.db, id);
    await (attempt ? checkAttempt(services, attempt) : checkRefund(services, id));
  },
};

/**
 * What a callback says is never believed: it only prompts a status call. That call is a job,
 * since MPGS waits just two seconds for its answer.
 */
export async function receiveCallback(services: Services, id: string, callback: Callback) {
  const { db, jobs } = services;
  const subject = (await findAttempt(db, id)) ?? (await findCardRefund(db, id));
  if (!subject) throw notFound();

  const isAuthentic = await askGateway(services, subject.gateway_account_id, (gateway) =>
    Promise.resolve(gateway.isAuthentic(callback)),
  );
  if (isAuthentic === NO_ANSWER) throw new Refusal('SERVICE_UNAVAILABLE');
  if (!isAuthentic) throw new Refusal('CALLBACK_NOT_AUTHENTIC');
  if (subject.status !== 'PAID') await jobs.enqueue(db, followCallbackJob, { id });
}
