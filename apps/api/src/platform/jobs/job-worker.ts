import { setTimeout as sleep } from 'node:timers/promises';
import type PgBoss from 'pg-boss';
import { outlastOutage } from '../database/outlast-outage';
import type { Services } from '../services';
import type { Run } from './heartbeat';
import type { Job } from './job';

const POLL_MS = 500;
/** Nobody is waiting for a scheduled job, and each poll is a query. */
const SCHEDULED_POLL_MS = 5000;

type Queued = PgBoss.JobWithMetadata<never>;

interface Workplace {
  boss: PgBoss;
  services: Services;
  running: Set<Run>;
  stopped: AbortSignal;
}

function within(seconds: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`Not done in ${seconds} s`)), seconds * 1000);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function attempt({ boss, services, running }: Workplace, job: Job<never>, queued: Queued) {
  const { id, name, data, retryCount, retryLimit } = queued;
  const log = services.log.child({ job: name, jobId: id });
  const run = { id, name, retryCount };
  running.add(run);

  let record = () => boss.complete(name, id);
  try {
    const isLast = retryCount >= retryLimit;
    await within(job.timeoutSeconds, job.run({ ...services, log }, data, { isLast }));
  } catch (err) {
    log.error({ err }, 'job failed');
    // The error itself is not stored, since it may quote data.
    record = () => boss.fail(name, id, { message: 'The job failed: see the log' });
  }
  await outlastOutage(record).catch((err: unknown) => log.error({ err }, 'job not recorded'));
  running.delete(run);
}

/**
 * Runs one queue's jobs until `stopped`, and then finishes those in hand. pg-boss's own `work`
 * makes a batch wait for its slowest job, and does not wait for an outcome to be recorded.
 */
export async function workQueue(workplace: Workplace, job: Job<never>): Promise<void> {
  const { boss, stopped } = workplace;
  const { name, concurrency = 1, cron } = job;
  const inHand = new Set<Promise<unknown>>();
  const rest = () =>
    sleep(cron ? SCHEDULED_POLL_MS : POLL_MS, undefined, { signal: stopped }).catch(() => {});

  while (!stopped.aborted) {
    const batchSize = concurrency - inHand.size;
    // While the database is down, this finds nothing rather than throw.
    const batch = await boss.fetch<never>(name, { batchSize, includeMetadata: true });
    for (const queued of batch) {
      const done: Promise<unknown> = attempt(workplace, job, queued).then(() =>
        inHand.delete(done),
      );
      inHand.add(done);
    }
    if (inHand.size === concurrency) await Promise.race(inHand);
    else if (batch.length < batchSize) await rest();
  }
  await Promise.all(inHand);
}
