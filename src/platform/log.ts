import type { LoggerService } from '@nestjs/common';
import { pino, type Logger } from 'pino';
import { currentRequestId } from './request-context.js';

/** JSON lines on standard error, which leaves standard output to what a command prints. */
export const log: Logger = pino(
  {
    base: { pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    mixin: () => ({ requestId: currentRequestId() }),
    serializers: { err: describeError },
  },
  pino.destination({ fd: 2, sync: true }),
);

/** Only these three: a failed query also carries its parameters, which may be secrets. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, message: error.message, stack: error.stack };
}

/** Nest's own messages. Its list of every module and route is noise unless one is debugging. */
export const nestLogger: LoggerService = {
  log: (message: unknown) => {
    log.debug(String(message));
  },
  warn: (message: unknown) => {
    log.warn(String(message));
  },
  error: (message: unknown) => {
    log.debug({ err: message }, 'Nest reported an error');
  },
};
