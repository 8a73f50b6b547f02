import {
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { ApiQuery } from '@nestjs/swagger';
import type { Request } from 'express';
import { map, type Observable } from 'rxjs';
import { boolean, type Shape } from '../../engine/input/fields.js';
import { isRecord } from '../../engine/input/json.js';
import { readQuery } from '../shapes/read-input.js';
import { given } from '../shapes/shape.js';

class TypedQuery extends given({
  typed: boolean('True adds the typed forms, such as `typedConfig`, to the answer.', {
    optional: true,
  }),
}) {}

/** Typed forms repeat other fields, so REST sends them only to a caller who asks. */
class TypedFormsInterceptor implements NestInterceptor {
  constructor(private readonly shape: Shape) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const request = context.switchToHttp().getRequest<Request>();
    const { typed, ...query } = request.query;
    if (typed === undefined) return next.handle();
    // The route itself would refuse it as unknown. Express computes `query` anew on each read.
    Object.defineProperty(request, 'query', { value: query, configurable: true });
    if (!readQuery(TypedQuery, { typed }).typed) return next.handle();
    return next.handle().pipe(map((answer) => withDerivedFields(this.shape, answer)));
  }
}

/** What a route needs in order to take `?typed=true`: nothing, if its answer has no typed forms. */
export function typedFormsOf(shape: Shape): MethodDecorator[] {
  if (!hasDerivedFields(shape)) return [];
  const { description } = TypedQuery.fields.typed;
  return [
    // By name, since Swagger keeps only one of the parameters that a route gives as a shape.
    ApiQuery({ name: 'typed', type: Boolean, required: false, description }),
    UseInterceptors(new TypedFormsInterceptor(shape)),
  ];
}

function hasDerivedFields({ fields }: Shape): boolean {
  return Object.values(fields).some(
    ({ derive, shape }) => derive !== undefined || (shape !== undefined && hasDerivedFields(shape)),
  );
}

function withDerivedFields(shape: Shape, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => withDerivedFields(shape, item));
  if (!isRecord(value)) return value;
  const whole = { ...value };
  for (const [name, { derive, shape: inner }] of Object.entries(shape.fields)) {
    if (derive) whole[name] = derive(value as never);
    else if (inner) whole[name] = withDerivedFields(inner, value[name]);
  }
  return whole;
}
