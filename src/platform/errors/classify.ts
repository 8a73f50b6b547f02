import { HttpException } from '@nestjs/common';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { OUTAGE_MESSAGES, outageOf } from '../database/outage.js';
import { log } from '../log.js';
import { DomainError } from './domain-error.js';

/** What to tell the caller about anything thrown. Our own faults are logged, and kept vague. */
export function classify(error: unknown): DomainError {
  if (error instanceof DomainError) return error;
  if (error instanceof InvalidInput)
    return new DomainError('INVALID_INPUT', error.message, error.faults);

  const status = statusOf(error);
  if (error instanceof Error && status === 404) {
    return new DomainError('NOT_FOUND', `${error.message}. The routes are listed at /docs.`);
  }
  if (error instanceof Error && status >= 400 && status < 500) {
    return new DomainError('BAD_REQUEST', error.message);
  }
  const outage = outageOf(error);
  if (outage) {
    const what = outage === 'down' ? 'did not answer' : 'refused a write';
    log.warn({ err: error }, `The database ${what}`);
    return new DomainError('UNAVAILABLE', OUTAGE_MESSAGES[outage]);
  }
  log.error({ err: error }, 'A request failed');
  return new DomainError('INTERNAL', 'The server failed. Its log has the cause.');
}

/** The status that Nest or Express put on an error of their own. */
function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  return error instanceof Error && 'status' in error ? Number(error.status) : 500;
}
