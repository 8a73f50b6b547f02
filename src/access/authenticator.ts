import { timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { callerIn, OPERATOR, type Caller } from '../platform/caller.js';
import { Config } from '../platform/config/config.js';
import { Database } from '../platform/database/database.js';
import { DomainError } from '../platform/errors/domain-error.js';
import { KeyEntity } from './keys/key.entity.js';
import { hashSecret, LINK_PREFIX, USER_PREFIX } from './keys/secrets.js';
import { ShareEntity } from './keys/share.entity.js';
import { UserTokenEntity } from './users/user.entity.js';

/** Gives the holder of the link whose secret has this hash, if it knows one. */
export type LinkFinder = (hash: string) => Promise<Caller | null>;

/** Says who holds a key, a token or a link. Nothing is cached, so a revocation holds at once. */
@Injectable()
export class Authenticator {
  private readonly linkFinders: LinkFinder[] = [];

  constructor(
    private readonly config: Config,
    private readonly database: Database,
  ) {}

  /** Gives no one where a key is needed and none came. A wrong one is refused, even in open mode. */
  async identify(credential: string | undefined): Promise<Caller | undefined> {
    const { adminKey } = this.config;
    if (credential === undefined) return adminKey === null ? OPERATOR : undefined;

    const hash = hashSecret(credential);
    if (
      adminKey !== null &&
      timingSafeEqual(Buffer.from(hash), Buffer.from(hashSecret(adminKey)))
    ) {
      return OPERATOR;
    }
    if (credential.startsWith(USER_PREFIX)) return this.tokenHolder(hash);
    const isLink = credential.startsWith(LINK_PREFIX);
    const caller = await (isLink ? this.linkHolder(hash) : this.keyHolder(hash));
    if (caller) return caller;
    throw refusal(`This ${isLink ? 'link' : 'key'} is not valid, or has been revoked.`);
  }

  /** For links to something other than a run, which a feature above access stores. */
  findLinksWith(finder: LinkFinder): void {
    this.linkFinders.push(finder);
  }

  private async keyHolder(hash: string): Promise<Caller | null> {
    const key = await this.database.read((manager) =>
      manager.findOneBy(KeyEntity, { hash, revokedAt: IsNull() }),
    );
    return key && callerIn(key.workspaceId, key.scopes, { keyId: key.id });
  }

  private async tokenHolder(hash: string): Promise<Caller> {
    const token = await this.database.read((manager) =>
      manager.findOneBy(UserTokenEntity, { hash }),
    );
    if (!token) throw refusal('This token is not valid. Sign in again.');
    if (token.revokedAt !== null) throw refusal('This token has been revoked. Sign in again.');
    if (token.expiresAt <= Date.now()) throw refusal('This token has expired. Sign in again.');
    return callerIn(token.workspaceId, ['USER'], { userId: token.userId });
  }

  private async linkHolder(hash: string): Promise<Caller | null> {
    const share = await this.database.read((manager) => manager.findOneBy(ShareEntity, { hash }));
    if (share) {
      const { workspaceId, runId, ownerId } = share;
      return callerIn(workspaceId, ['LINK'], { sharedRunId: runId, sharerId: ownerId });
    }
    for (const find of this.linkFinders) {
      const caller = await find(hash);
      if (caller) return caller;
    }
    return null;
  }
}

function refusal(message: string): DomainError {
  return new DomainError('UNAUTHENTICATED', message);
}
