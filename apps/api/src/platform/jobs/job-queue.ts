import { CompiledQuery } from 'kysely';
import PgBoss from 'pg-boss';
import type { Config } from '../config';
import type { Database, Db } from '../database/database';
import type { Logger } from '../logger';
import type { Services } from '../services';
import type { Job } from './job';

const POLL_SECONDS = 0.5;
/** Nobody is waiting for a scheduled job, and each poll is a query. */
const SCHEDULED_POLL_SECONDS = 5;
const STOP_TIMEOUT_MS = 10_000;

export interface JobQueue {
  /** Pass the transaction of the job's cause: the job then exists only if that commits. */
  enqueue<Data extends object>(
    trx: Db,
    job: Job<Data>,
    data: Data,
    delay?: { afterSeconds: number },
  ): Promise<void>;
  /** The same for many runs of one job, in one statement. */
  enqueueAll<Data extends object>(trx: Db, job: Job<Data>, runs: Data[]): Promise<void>;
  /** Starts running queued and scheduled jobs in this process. */
  work(services: Services): Promise<void>;
  stop(): Promise<void>;
}

interface QueueParts {
  config: Config;
  database: Database;
  log: Logger;
  jobs: readonly Job<never>[];
}

export async function startJobQueue({
  config,
  database,
  log,
  jobs,
}: QueueParts): Promise<JobQueue> {
  const isServer = config.mode !== 'command';
  const boss = new PgBoss({ db: database, supervise: isServer, schedule: isServer });
  boss.on('error', (err) => log.error({ err }, 'job queue failed'));
  await boss.start();
  for (const { name } of jobs) await boss.createQueue(name);

  async function runAttempt(
    services: Services,
    job: Job<never>,
    queued: PgBoss.JobWithMetadata<never>,
  ) {
    const jobLog = log.child({ job: job.name, jobId: queued.id });
    try {
      const isLast = queued.retryCount >= queued.retryLimit;
      await job.run({ ...services, log: jobLog }, queued.data, { isLast });
    } catch (err) {
      jobLog.error({ err }, 'job failed');
      // Throwing would fail the whole batch, and store an error that may quote data.
      await boss.fail(job.name, queued.id, { message: 'The job failed: see the log' });
    }
  }

  return {
    async enqueue(trx, job, data, delay) {
      const options = { ...optionsOf(job), startAfter: delay?.afterSeconds, db: within(trx) };
      const id = await boss.send(job.name, data, options);
      if (!id) throw unlisted(job);
    },

    async enqueueAll(trx, job, runs) {
      if (runs.length === 0) return;
      if (!jobs.some(({ name }) => name === job.name)) throw unlisted(job);
      const inserts = runs.map((data) => ({ ...optionsOf(job), name: job.name, data }));
      await boss.insert(inserts, { db: within(trx) });
    },

    async work(services) {
      if (database.isEmbedded) {
        // No other process can hold these, so they were cut short and need not time out first.
        await database.executeSql(`UPDATE pgboss.job SET state = 'retry' WHERE state = 'active'`);
      }
      for (const job of jobs) {
        if (job.cron) await boss.schedule(job.name, job.cron, {}, optionsOf(job));
        await boss.work<never>(
          job.name,
          {
            includeMetadata: true,
            pollingIntervalSeconds: job.cron ? SCHEDULED_POLL_SECONDS : POLL_SECONDS,
            batchSize: job.concurrency ?? 1,
          },
          async (batch) => {
            await Promise.all(batch.map((queued) => runAttempt(services, job, queued)));
          },
        );
      }
    },

    stop: () => boss.stop({ timeout: STOP_TIMEOUT_MS }),
  };
}

const unlisted = ({ name }: { name: string }) => new Error(`No module lists the job "${name}"`);

const within = (trx: Db) => ({
  executeSql: (text: string, values: unknown[]) =>
    trx.executeQuery(CompiledQuery.raw(text, values)),
});

function optionsOf(job: Omit<Job<never>, 'run'>) {
  return {
    retryLimit: job.retryLimit,
    retryDelay: job.retryDelaySeconds,
    retryBackoff: true,
    expireInSeconds: job.timeoutSeconds,
  };
}
