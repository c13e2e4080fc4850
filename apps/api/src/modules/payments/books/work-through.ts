import type { Services } from '../../../platform/services';

/** What one run of a job that comes every minute takes on. The rest waits for the next. */
export const DUE_PER_RUN = 1000;

const SIDE_BY_SIDE = 4;

/** Handles every record, a few at a time. One that fails is logged, and holds up no other. */
export async function workThrough<Record extends { id: string }>(
  { log }: Services,
  records: readonly Record[],
  handle: (record: Record) => Promise<unknown>,
): Promise<void> {
  const waiting = records.values();
  async function takeTurns() {
    for (const record of waiting) {
      await handle(record).catch((err: unknown) =>
        log.error({ err, id: record.id }, 'record failed'),
      );
    }
  }
  await Promise.all(Array.from({ length: SIDE_BY_SIDE }, takeTurns));
}

export const EVERY_MINUTE = {
  cron: '* * * * *',
  retryLimit: 0,
  retryDelaySeconds: 0,
  timeoutSeconds: 600,
} as const;
