import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { GRANTS_BY_NEED, meets, type Caller, type Grant, type Need } from '../platform/caller.js';
import { DomainError } from '../platform/errors/domain-error.js';
import { identityOf, NEED } from '../platform/http/caller.decorator.js';

const SCOPES: readonly Grant[] = ['READ', 'SUBMIT', 'MANAGE'];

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
  if (caller.sharedLeagueId !== null) {
    throw new DomainError('FORBIDDEN', 'A link only reads its league.');
  }
  if (need === 'USER') throw new DomainError('FORBIDDEN', "This needs a user's token, not a key.");
  if (need === 'ADMIN') throw new DomainError('FORBIDDEN', 'This needs the admin key.');
  const scopes = GRANTS_BY_NEED[need].filter((grant) => SCOPES.includes(grant)).join(' or ');
  const held =
    caller.userId === null ? `Yours has ${caller.grants.join(', ')}.` : "Yours is a user's token.";
  throw new DomainError('FORBIDDEN', `This needs a key with the scope ${scopes}. ${held}`);
}
