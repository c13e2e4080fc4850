import type { Database } from '../database/database';
import type { Logger } from '../logger';

const BEATS_PER_TAKEOVER = 6;

/** One attempt at a queued job. */
export interface Run {
  id: string;
  name: string;
  retryCount: number;
}

/** pg-boss has no heartbeat, so the time at which an active job started serves as one. */
const BEAT = `
  UPDATE pgboss.job SET started_on = now()
  FROM json_to_recordset($1) AS run (id uuid, name text, "retryCount" integer)
  WHERE (job.name, job.id, job.retry_count) = (run.name, run.id, run."retryCount")
    AND job.state = 'active'`;

/** A takeover counts as an attempt, so a job that kills its server cannot kill one after another. */
const RELEASE_SILENT = `
  UPDATE pgboss.job SET
    state = (CASE WHEN retry_count < retry_limit THEN 'retry' ELSE 'failed' END)::pgboss.job_state,
    completed_on = CASE WHEN retry_count >= retry_limit THEN now() END
  WHERE state = 'active' AND started_on <= now() - make_interval(secs => $1)
  RETURNING name AS job, id AS "jobId", state`;

export async function releaseSilentJobs(database: Database, log: Logger, seconds: number) {
  const { rows } = await database.executeSql(RELEASE_SILENT, [seconds]);
  for (const row of rows) log.warn(row, 'job lost its server');
}

interface HeartbeatParts {
  database: Database;
  log: Logger;
  running: ReadonlySet<Run>;
  takeoverSeconds: number;
}

/**
 * Shows that this server's jobs are alive, and queues again those that no server has vouched for
 * in `takeoverSeconds`. Returns what stops it.
 */
export function startHeartbeat({ database, log, running, takeoverSeconds }: HeartbeatParts) {
  let beatsInARow = 0;
  let current: Promise<void> | undefined;

  async function beat() {
    try {
      await database.executeSql(BEAT, [JSON.stringify([...running])]);
      beatsInARow += 1;
      // After an outage every server has been silent, so each gives the others time to be heard.
      if (beatsInARow >= BEATS_PER_TAKEOVER)
        await releaseSilentJobs(database, log, takeoverSeconds);
    } catch (err) {
      beatsInARow = 0;
      log.warn({ err }, 'job heartbeat failed');
    }
    current = undefined;
  }

  const timer = setInterval(
    () => void (current ??= beat()),
    (takeoverSeconds * 1000) / BEATS_PER_TAKEOVER,
  );
  return async () => {
    clearInterval(timer);
    await current;
  };
}
