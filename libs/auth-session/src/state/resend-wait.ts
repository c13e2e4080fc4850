import * as v from 'valibot';

/** The pause after a link or code was sent. It goes by the clock, so it outlives a reload. */
export const ResendWait = v.object({
  /** When the pause began, in milliseconds since 1970. */
  lastRecordedTimestamp: v.optional(v.number(), 0),
  /** Its length in seconds. */
  timeUntilNextAttempt: v.optional(v.number(), 0),
});
export type ResendWait = v.InferOutput<typeof ResendWait>;

export function waitFromNow(seconds: number): ResendWait {
  return { lastRecordedTimestamp: Date.now(), timeUntilNextAttempt: seconds };
}

export function secondsLeftOf({ lastRecordedTimestamp, timeUntilNextAttempt }: ResendWait): number {
  const elapsed = Math.floor((Date.now() - lastRecordedTimestamp) / 1000);
  // A clock that was set back must not lengthen the wait. The server holds the real limit.
  return elapsed < 0 ? 0 : Math.max(0, timeUntilNextAttempt - elapsed);
}
