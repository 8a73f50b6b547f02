import { applyDecorators, Controller, HttpCode, UsePipes, type Type } from '@nestjs/common';
import { ApiBearerAuth, ApiOperation, ApiResponse, ApiTags, getSchemaPath } from '@nestjs/swagger';
import type { Shape } from '../../engine/input/fields.js';
import { Problem } from '../errors/problem.js';
import { InputPipe } from '../shapes/read-input.js';
import { typedFormsOf } from './typed-forms.interceptor.js';

/** A controller under `/v1`. */
export function Resource(path: string, tag: string): ClassDecorator {
  return applyDecorators(
    Controller(`v1/${path}`),
    UsePipes(new InputPipe()),
    ApiTags(tag),
    ApiBearerAuth(),
    ApiResponse({
      status: 'default',
      description: 'An error.',
      content: { 'application/problem+json': { schema: { $ref: getSchemaPath(Problem) } } },
    }),
  );
}

/** Documents a route and sets its status. A null shape means an answer with no body. */
export function Answers(
  operationId: string,
  summary: string,
  shape: Type | null,
  status = shape ? 200 : 204,
): MethodDecorator {
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ operationId, summary }),
    ApiResponse({ status, description: summary, ...(shape && { type: shape }) }),
    ...(shape && 'fields' in shape ? typedFormsOf(shape as Shape) : []),
  );
}

/** Documents a route that answers with a file or plain text. */
export function AnswersWith(
  operationId: string,
  summary: string,
  mediaType: string,
): MethodDecorator {
  const schema = { type: mediaType === 'application/json' ? 'object' : 'string' };
  return applyDecorators(
    ApiOperation({ operationId, summary }),
    ApiResponse({ status: 200, description: summary, content: { [mediaType]: { schema } } }),
  );
}
