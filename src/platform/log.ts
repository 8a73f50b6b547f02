import { AsyncLocalStorage } from 'node:async_hooks';
import type { LoggerService } from '@nestjs/common';
import { pino, type DestinationStream, type Logger } from 'pino';

const requestIds = new AsyncLocalStorage<string | undefined>();

/** Whatever the work logs, now or after a wait, carries the id. */
export function withinRequest(requestId: string, work: () => void): void {
  requestIds.run(requestId, work);
}

/** For background work that a request only wakes, and that would keep its id for good. */
export function outsideRequest<Value>(work: () => Value): Value {
  return requestIds.run(undefined, work);
}

/** JSON lines on standard error, which leaves standard output to what a command prints. */
export const log: Logger = pino(
  {
    base: { pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    mixin: () => ({ requestId: requestIds.getStore() }),
    serializers: { err: describeError },
  },
  standardError(),
);

/** Drops the lines that cannot be written, as on a full disk, and goes on when there is room. */
function standardError(): DestinationStream {
  let isCutOff = false;
  let destination = open();

  function open(): DestinationStream {
    return pino.destination({ fd: 2, sync: true }).on('error', () => {
      // The old one would keep every line in memory.
      destination = open();
      isCutOff = true;
    });
  }

  return {
    write(line) {
      // Part of the failed line may have been written.
      const text = isCutOff ? `\n${line}` : line;
      isCutOff = false;
      destination.write(text);
    },
  };
}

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
