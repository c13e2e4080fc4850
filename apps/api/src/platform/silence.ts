import * as v from 'valibot';

const NetworkError = v.object({ cause: v.object({ code: v.string() }) });

export const isTimeout = (error: unknown) =>
  error instanceof Error && error.name === 'TimeoutError';

/** Why `fetch` failed. Never its own message, which may quote an address that holds a secret. */
export function describeSilence(error: unknown): string {
  if (isTimeout(error)) return 'did not answer in time';
  return `could not be reached${v.is(NetworkError, error) ? ` (${error.cause.code})` : ''}`;
}
