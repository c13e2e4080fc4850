import type { Gauges, Reading } from './gauges';

const poolGauges: Gauges = {
  help: {
    pool_connections_in_use: "This server's database connections that are at work",
    pool_connections_max: 'How many connections the pool may open',
    pool_waiting: 'Queries that are waiting for a connection',
  },
  labels: ['pool'],
  read: ({ database }) =>
    Promise.resolve(
      database.poolUse().map(({ name, inUse, size, waiting }) => ({
        pool: name,
        pool_connections_in_use: inUse,
        pool_connections_max: size,
        pool_waiting: waiting,
      })),
    ),
};

const JOBS_BY_QUEUE = `
  SELECT queue.name AS queue,
    count(*) FILTER (WHERE is_due) AS jobs_due,
    count(*) FILTER (WHERE state = 'active') AS jobs_running,
    count(*) FILTER (WHERE state = 'failed') AS jobs_failed,
    coalesce(extract(epoch FROM now() - min(start_after) FILTER (WHERE is_due)), 0)
      AS jobs_oldest_due_seconds
  FROM pgboss.queue
  LEFT JOIN (
    SELECT name, state, start_after, state < 'active' AND start_after <= now() AS is_due
    FROM pgboss.job
  ) job USING (name)
  WHERE NOT starts_with(queue.name, '__pgboss')
  GROUP BY queue.name`;

const jobGauges: Gauges = {
  help: {
    jobs_due: 'Jobs that are waiting for a server',
    jobs_running: 'Jobs that a server is running',
    jobs_failed: 'Jobs that were given up in the last 12 hours',
    jobs_oldest_due_seconds: 'How long the oldest job has been waiting for a server',
  },
  labels: ['queue'],
  read: async ({ database }) => (await database.executeSql(JOBS_BY_QUEUE)).rows as Reading[],
};

export const PLATFORM_GAUGES = [poolGauges, jobGauges];
