import type { Services } from '../services';

export interface Attempt {
  /** After this one the job is given up, so a failure should be recorded where people see it. */
  isLast: boolean;
}

/** Work that runs in the background, at least once: `run` must be safe to repeat. */
export interface Job<Data extends object> {
  name: string;
  /** Further attempts after a failure, each after twice the wait before. */
  retryLimit: number;
  retryDelaySeconds: number;
  /** An attempt that takes longer counts as failed. */
  timeoutSeconds: number;
  /** How many one server runs side by side: 1, unless the work is mostly waiting. */
  concurrency?: number;
  /** Runs the job on this schedule, in UTC, once however many servers there are. */
  cron?: string;
  run(services: Services, data: Data, attempt: Attempt): Promise<void>;
}
