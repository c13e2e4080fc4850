import { setTimeout as sleep } from 'node:timers/promises';
import { isDatabaseUnavailable } from './database-errors';

const PATIENCE_MS = 120_000;
const PAUSE_MS = 500;

/**
 * Repeats a write until the database is back. It is for recording what has already happened
 * elsewhere, and would happen again if that were forgotten. `write` must be safe to repeat.
 */
export async function outlastOutage<Result>(write: () => Promise<Result>): Promise<Result> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await write();
    } catch (error) {
      if (!isDatabaseUnavailable(error) || Date.now() > deadline) throw error;
      await sleep(PAUSE_MS);
    }
  }
}
