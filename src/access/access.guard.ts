import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { GRANTS_BY_NEED, meets, type Caller, type Need } from '../platform/caller.js';
import { DomainError } from '../platform/errors/domain-error.js';
import { identityOf, NEED } from '../platform/http/caller.decorator.js';

/** Stands before every route and GraphQL operation. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(private readonly reflector: Reflector) {}

  canActivate(context: ExecutionContext): boolean {
    const targets = [context.getHandler(), context.getClass()];
    const need = this.reflector.getAllAndOverride<Need | null | undefined>(NEED, targets);
    if (need !== null) requireNeed(identityOf(context).caller, need ?? 'ADMIN');
    return true;
  }
}

function missingKey(): DomainError {
  return new DomainError(
    'UNAUTHENTICATED',
    'Send a key, as the header "Authorization: Bearer KEY".',
  );
}

export function requireNeed(caller: Caller | undefined, need: Need): void {
  if (!caller) throw missingKey();
  if (meets(caller, need)) return;
  if (caller.sharedRunId !== null) throw new DomainError('FORBIDDEN', 'A link only reads its run.');
  if (need === 'ADMIN') throw new DomainError('FORBIDDEN', 'This needs the admin key.');
  const scopes = GRANTS_BY_NEED[need].filter((grant) => grant !== 'ADMIN').join(' or ');
  throw new DomainError(
    'FORBIDDEN',
    `This needs a key with the scope ${scopes}. Yours has ${caller.grants.join(', ')}.`,
  );
}
