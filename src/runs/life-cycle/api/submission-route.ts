import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  type Type,
} from '@nestjs/common';
import { ApiHeader, ApiQuery, ApiResponse } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { readShape } from '../../../engine/input/read-shape.js';
import { Answers } from '../../../platform/http/routes.js';
import { readQuery } from '../../../platform/shapes/read-input.js';
import { hasEnded } from '../model/run-status.js';
import {
  IDEMPOTENCY_KEY_MEANING,
  SubmitOptions,
  WaitQuery,
  type RunView,
} from '../model/run.shapes.js';

/** Documents a REST route that submits runs. */
export function AnswersSubmission(
  operationId: string,
  summary: string,
  shape: Type,
): MethodDecorator {
  return applyDecorators(
    Answers(operationId, summary, shape, 202),
    ApiResponse({ status: 200, type: shape, description: 'It ended within the time to wait.' }),
    ApiHeader({ name: 'Idempotency-Key', required: false, description: IDEMPOTENCY_KEY_MEANING }),
    ApiQuery({ type: WaitQuery }),
  );
}

/** What REST spreads over the query string and a header, as GraphQL's arguments have it. */
export const RestSubmitOptions = createParamDecorator(
  (_data: unknown, context: ExecutionContext): SubmitOptions => {
    const request = context.switchToHttp().getRequest<Request>();
    return readShape(SubmitOptions, {
      waitSeconds: readQuery(WaitQuery, request.query).wait,
      idempotencyKey: request.get('Idempotency-Key'),
    });
  },
);

export function setSubmissionStatus(
  response: Response,
  runs: readonly RunView[],
  { waitSeconds }: SubmitOptions,
): void {
  response.status(waitSeconds !== undefined && runs.every(hasEnded) ? 200 : 202);
}
