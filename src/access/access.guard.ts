import { createHash, timingSafeEqual } from 'node:crypto';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { DEFAULT_WORKSPACE_ID } from '../platform/caller.js';
import { Config } from '../platform/config/config.js';
import { DomainError } from '../platform/errors/domain-error.js';
import { IS_PUBLIC, requestOf } from '../platform/http/caller.decorator.js';

/** Stands before every route and GraphQL operation, unless one is marked as public. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly config: Config,
    private readonly reflector: Reflector,
  ) {}

  canActivate(context: ExecutionContext): boolean {
    const targets = [context.getHandler(), context.getClass()];
    if (this.reflector.getAllAndOverride<boolean | undefined>(IS_PUBLIC, targets)) return true;

    const request = requestOf(context);
    const { adminKey } = this.config;
    if (adminKey !== null) requireKey(request.headers.authorization, adminKey);
    request.caller = { workspaceId: DEFAULT_WORKSPACE_ID };
    return true;
  }
}

function requireKey(authorization: string | undefined, adminKey: string): void {
  const key = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
  if (key === undefined) {
    throw new DomainError(
      'UNAUTHENTICATED',
      'Send a key, as the header "Authorization: Bearer KEY".',
    );
  }
  if (!timingSafeEqual(digest(key), digest(adminKey))) {
    throw new DomainError('UNAUTHENTICATED', 'This key is not valid.');
  }
}

/** Digests have one length, so comparing them tells nothing of the key's. */
function digest(key: string): Buffer {
  return createHash('sha256').update(key).digest();
}
