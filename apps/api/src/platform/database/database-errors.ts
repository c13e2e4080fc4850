const codeOf = (error: unknown) =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** SQLSTATE class 22: a value that does not fit its type. */
export function isDataException(error: unknown): boolean {
  return /^22\w{3}$/.test(codeOf(error));
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === '23505';
}

export function isPermissionDenied(error: unknown): boolean {
  return codeOf(error) === '42501';
}

export function isLockTimeout(error: unknown): boolean {
  return codeOf(error) === '55P03';
}

/** A statement that was stopped, as a rule by its time limit. */
export function isStatementTimeout(error: unknown): boolean {
  return codeOf(error) === '57014';
}

/**
 * Connection failures, a server that is starting or stopping, one with no room left, and one that
 * has hung up on an idle transaction.
 */
const UNAVAILABLE_CODE =
  /^(08\w{3}|53\w{3}|57P0\d|25P03|ECONN(REFUSED|RESET)|EPIPE|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|ETIMEDOUT)$/;
/** The driver gives these no code. */
const UNAVAILABLE_MESSAGE =
  /^(Connection terminated|timeout exceeded when trying|Client (has enc|was closed)|Cannot use a pool)/;

/** PostgreSQL removes its Unix socket when it stops. */
const isSocketGone = (error: unknown) =>
  codeOf(error) === 'ENOENT' && (error as NodeJS.ErrnoException).syscall === 'connect';

export function isDatabaseUnavailable(error: unknown): boolean {
  return (
    isSocketGone(error) ||
    UNAVAILABLE_CODE.test(codeOf(error)) ||
    (error instanceof Error && UNAVAILABLE_MESSAGE.test(error.message))
  );
}
