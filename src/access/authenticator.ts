import { timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { OPERATOR, type Caller } from '../platform/caller.js';
import { Config } from '../platform/config/config.js';
import { Database } from '../platform/database/database.js';
import { DomainError } from '../platform/errors/domain-error.js';
import { KeyEntity } from './keys/key.entity.js';
import { hashSecret, LINK_PREFIX } from './keys/secrets.js';
import { ShareEntity } from './keys/share.entity.js';

/** Says who holds a key or a link. Nothing is cached, so a revocation holds at once everywhere. */
@Injectable()
export class Authenticator {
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
    const isLink = credential.startsWith(LINK_PREFIX);
    const caller = await (isLink ? this.linkHolder(hash) : this.keyHolder(hash));
    if (caller) return caller;
    throw new DomainError(
      'UNAUTHENTICATED',
      `This ${isLink ? 'link' : 'key'} is not valid, or has been revoked.`,
    );
  }

  private async keyHolder(hash: string): Promise<Caller | null> {
    const key = await this.database.read((manager) =>
      manager.findOneBy(KeyEntity, { hash, revokedAt: IsNull() }),
    );
    return (
      key && { workspaceId: key.workspaceId, grants: key.scopes, keyId: key.id, sharedRunId: null }
    );
  }

  private async linkHolder(hash: string): Promise<Caller | null> {
    const share = await this.database.read((manager) => manager.findOneBy(ShareEntity, { hash }));
    return (
      share && {
        workspaceId: share.workspaceId,
        grants: ['LINK'],
        keyId: null,
        sharedRunId: share.runId,
      }
    );
  }
}
