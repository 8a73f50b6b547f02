import {
  createParamDecorator,
  SetMetadata,
  type CustomDecorator,
  type ExecutionContext,
} from '@nestjs/common';
import { GqlExecutionContext, type GqlContextType } from '@nestjs/graphql';
import type { Request } from 'express';
import type { Caller } from '../caller.js';

export const IS_PUBLIC = 'isPublic';

/** A request, once the guard has said who sent it. */
export type CallerRequest = Request & { caller?: Caller };

/** Marks what needs no key: pages and health. */
export function Public(): CustomDecorator {
  return SetMetadata(IS_PUBLIC, true);
}

export function requestOf(context: ExecutionContext): CallerRequest {
  return context.getType<GqlContextType>() === 'graphql'
    ? GqlExecutionContext.create(context).getContext<{ req: CallerRequest }>().req
    : context.switchToHttp().getRequest<CallerRequest>();
}

export const CurrentCaller = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => requestOf(context).caller,
);
