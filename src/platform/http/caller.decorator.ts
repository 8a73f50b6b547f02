import {
  createParamDecorator,
  SetMetadata,
  type CustomDecorator,
  type ExecutionContext,
} from '@nestjs/common';
import { GqlExecutionContext, type GqlContextType } from '@nestjs/graphql';
import type { Caller, Need } from '../caller.js';

export const NEED = 'need';

/** An HTTP request or a socket's operation, once it is known who sent it. */
export interface Identified {
  /** Absent where a key is needed and none came. */
  caller?: Caller;
  /** The key or link that came, so that a long stream can see whether it still holds. */
  credential?: string;
  /** Where it came from, for limits on those who send no key. */
  address?: string;
}

/** Says who may use a route or a GraphQL operation. Without it, only the operator may. */
export function Needs(need: Need): CustomDecorator {
  return SetMetadata(NEED, need);
}

/** Marks what needs no key: pages and health. */
export function Public(): CustomDecorator {
  return SetMetadata(NEED, null);
}

export function identityOf(context: ExecutionContext): Identified {
  return context.getType<GqlContextType>() === 'graphql'
    ? GqlExecutionContext.create(context).getContext<{ req: Identified }>().req
    : context.switchToHttp().getRequest<Identified>();
}

export const CurrentCaller = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => identityOf(context).caller,
);

export const CurrentIdentity = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  identityOf(context),
);
