import { maskCardNumbersIn } from '@tajir/domain';
import { pino, type DestinationStream, type Logger } from 'pino';
import type { Config } from './config';

export type { Logger };

/** Only these fields are kept: a database error's others can hold whole rows. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { message: maskCardNumbersIn(String(error)) };
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message: maskCardNumbersIn(error.message),
    stack: maskCardNumbersIn(error.stack ?? ''),
  };
}

/** JSON lines. Commands log to standard error, to keep their own output clean. */
export function createLogger(config: Config, destination?: DestinationStream): Logger {
  return pino(
    {
      level: config.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    destination ?? (config.mode === 'command' ? process.stderr : process.stdout),
  );
}
