import { isDatabaseUnavailable } from '../platform/database/database-errors';
import { OperatorError } from '../platform/operator-error';

/** EX_TEMPFAIL: it tells a scheduler that the same command may work later. */
const TRY_AGAIN = 75;

function fail(status: number, message: string) {
  process.stderr.write(`${message}\n`);
  process.exitCode = status;
}

/** Tells the operator what stopped a command. A bug is thrown on, to be shown with its stack. */
export function reportFailure(error: unknown): void {
  if (error instanceof OperatorError) {
    return fail(isDatabaseUnavailable(error.cause) ? TRY_AGAIN : 1, error.message);
  }
  if (error instanceof Error && isDatabaseUnavailable(error)) {
    return fail(TRY_AGAIN, `Lost the database: ${error.message}`);
  }
  throw error;
}
