import { noSuch, type Fault } from '../../engine/input/fault.js';

/** Every error code of both APIs, with its HTTP status. Codes are part of the public contract. */
export const STATUS_BY_CODE = {
  INVALID_INPUT: 400,
  MALFORMED_JSON: 400,
  BAD_REQUEST: 400,
  QUERY_TOO_COMPLEX: 400,
  TOO_MUCH_DATA: 400,
  TOO_MUCH_WORK: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  IDEMPOTENCY_CONFLICT: 409,
  IN_USE: 409,
  LIMIT_REACHED: 409,
  STALE_UPDATE: 409,
  WRONG_STATUS: 409,
  RUN_DELETED: 410,
  BODY_TOO_LARGE: 413,
  UNSUPPORTED_MEDIA_TYPE: 415,
  RATE_LIMITED: 429,
  QUEUE_FULL: 429,
  INTERNAL: 500,
  UNAVAILABLE: 503,
} as const;

export type ErrorCode = keyof typeof STATUS_BY_CODE;

/** A refusal that the caller is meant to read. Anything else thrown is our own fault. */
export class DomainError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly faults: readonly Fault[] = [],
  ) {
    super(message);
  }
}

/** A refusal that time will lift. */
export class TryLater extends DomainError {
  constructor(
    code: ErrorCode,
    message: string,
    readonly retryAfterSeconds: number,
  ) {
    super(code, message);
  }
}

export function notFound(noun: string, id: string): DomainError {
  return new DomainError('NOT_FOUND', noSuch(noun, id));
}
