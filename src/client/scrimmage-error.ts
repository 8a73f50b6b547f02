import type { Schemas } from './types.js';

/** A request that the server refused, or a feed that it ended with a problem. */
export class ScrimmageError extends Error {
  override readonly name = 'ScrimmageError';
  readonly status: number;
  /** Stable, such as `INVALID_INPUT`. `HTTP_ERROR` if something other than Scrimmage answered. */
  readonly code: string;
  /** For bad input: each field at fault, and why. */
  readonly errors: Schemas['Fault'][];

  constructor(problem: Pick<Schemas['Problem'], 'status' | 'code' | 'detail' | 'errors'>) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
    this.errors = problem.errors;
  }

  /** A proxy in between may answer with a page of its own. */
  static of(body: unknown, { status }: Response): ScrimmageError {
    if (typeof body === 'object' && body !== null && 'code' in body && 'detail' in body) {
      return new ScrimmageError({ errors: [], ...body } as unknown as Schemas['Problem']);
    }
    const detail = `The server answered with status ${status}.`;
    return new ScrimmageError({ status, code: 'HTTP_ERROR', detail, errors: [] });
  }
}
