import { Catch, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { GqlContextType } from '@nestjs/graphql';
import type { Request, Response } from 'express';
import { GraphQLError } from 'graphql';
import { classify } from './classify.js';
import { TryLater, type DomainError } from './domain-error.js';
import { toProblem } from './problem.js';

/** The one place where an error becomes an answer, for both APIs. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  catch(thrown: unknown, host: ArgumentsHost): void {
    const error = classify(thrown);
    if (host.getType<GqlContextType>() === 'graphql') throw toGraphQlError(error);

    const http = host.switchToHttp();
    sendError(http.getRequest<Request>(), http.getResponse<Response>(), error);
  }
}

export function toGraphQlError(error: DomainError): GraphQLError {
  const { code, status, errors } = toProblem(error);
  const advice = error instanceof TryLater && { retryAfterSeconds: error.retryAfterSeconds };
  return new GraphQLError(error.message, { extensions: { code, status, errors, ...advice } });
}

export function sendError(request: Request, response: Response, error: DomainError): void {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  const problem = toProblem(error);
  response.status(problem.status);
  if (error.code === 'UNAUTHENTICATED') response.set('WWW-Authenticate', 'Bearer');
  if (error instanceof TryLater) response.set('Retry-After', String(error.retryAfterSeconds));

  // A request to /graphql can fail before GraphQL sees it, and its client still expects this form.
  if (request.originalUrl.startsWith('/graphql'))
    response.json({ errors: [toGraphQlError(error)] });
  else response.type('application/problem+json').json(problem);
}
