import { CompiledQuery } from 'kysely';
import { setMaxListeners } from 'node:events';
import PgBoss from 'pg-boss';
import type { Config } from '../config';
import type { Database, Db } from '../database/database';
import type { Logger } from '../logger';
import type { Services } from '../services';
import { releaseSilentJobs, startHeartbeat, type Run } from './heartbeat';
import type { Job } from './job';
import { workQueue } from './job-worker';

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
  /** Takes no more jobs, and waits for those in hand. Jobs can still be queued afterwards. */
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

  const stopper = new AbortController();
  // Each queue's worker listens to it.
  setMaxListeners(0, stopper.signal);
  let workers: Promise<void>[] = [];
  let stopHeartbeat: (() => Promise<void>) | undefined;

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
      const running = new Set<Run>();
      if (database.isEmbedded) {
        // No other process can hold these, so they were cut short and need not fall silent first.
        await releaseSilentJobs(database, log, 0);
      } else {
        const takeoverSeconds = config.jobTakeoverSeconds;
        stopHeartbeat = startHeartbeat({ database, log, running, takeoverSeconds });
      }
      for (const job of jobs) {
        if (job.cron) await boss.schedule(job.name, job.cron, {}, optionsOf(job));
      }
      const workplace = { boss, services, running, stopped: stopper.signal };
      workers = jobs.map((job) => workQueue(workplace, job));
    },

    async stop() {
      stopper.abort();
      await Promise.all(workers);
      await stopHeartbeat?.();
      await boss.stop({ graceful: false });
    },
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
