const codeOf = (error: unknown) =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** SQLSTATE class 22: a value that does not fit its type. */
export function isDataException(error: unknown): boolean {
  return /^22\w{3}$/.test(codeOf(error));
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === '23505';
}

/** Connection failures, a server that is starting or stopping, and one with no room left. */
const UNAVAILABLE_CODE = /^(08\w{3}|53\w{3}|57P0\d|ECONNREFUSED|ENOTFOUND|EHOSTUNREACH|ETIMEDOUT)$/;
/** The driver gives these no code. */
const UNAVAILABLE_MESSAGE = /^(Connection terminated|timeout exceeded when trying|Client has enc)/;

export function isDatabaseUnavailable(error: unknown): boolean {
  return (
    UNAVAILABLE_CODE.test(codeOf(error)) ||
    (error instanceof Error && UNAVAILABLE_MESSAGE.test(error.message))
  );
}
