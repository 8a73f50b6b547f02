import { Injectable } from '@nestjs/common';
import { In, IsNull, LessThan, type FindOptionsWhere } from 'typeorm';
import { dateOrNull } from '../../platform/database/columns.js';
import { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors/domain-error.js';
import { PublicUrl } from '../../platform/http/public-url.js';
import { isId, newId } from '../../platform/ids.js';
import { newestFirst, type Page, type PageArguments } from '../../platform/paging.js';
import { hashSecret, newSecret, USER_PREFIX } from '../keys/secrets.js';
import { lockUser, UserTokenEntity, type UserEntity } from './user.entity.js';
import { DEFAULT_TOKEN_SECONDS, type NewUserTokenView, type UserTokenView } from './user.shapes.js';

const MAX_TOKENS_PER_USER = 100;
/** For this long, whoever sends an expired token is told that it has expired. */
const KEPT_AFTER_EXPIRY_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;

type Holder = Pick<UserEntity, 'id' | 'workspaceId'>;

/** Makes and ends tokens. Who may is the caller's question. Each method joins an open transaction. */
@Injectable()
export class UserTokens {
  constructor(
    private readonly database: Database,
    private readonly publicUrl: PublicUrl,
  ) {}

  async issue(user: Holder, seconds = DEFAULT_TOKEN_SECONDS): Promise<NewUserTokenView> {
    const token = newSecret(USER_PREFIX);
    const createdAt = Date.now();
    const row: UserTokenEntity = {
      id: newId(),
      userId: user.id,
      workspaceId: user.workspaceId,
      hash: hashSecret(token),
      ending: token.slice(-4),
      createdAt,
      expiresAt: createdAt + seconds * 1000,
      revokedAt: null,
    };
    await this.database.write(async (manager) => {
      await lockUser(manager, user.id);
      await this.makeRoom(user, createdAt);
      await manager.insert(UserTokenEntity, row);
    });
    // A browser sends no fragment, so the token reaches no log.
    return { ...present(row), token, url: this.publicUrl.of(`/sign-in#token=${token}`) };
  }

  async list({ id: userId }: Holder, paging: PageArguments): Promise<Page<UserTokenView>> {
    const { items, nextCursor } = await this.database.read((manager) =>
      newestFirst(manager.createQueryBuilder(UserTokenEntity, 'token').where({ userId }), paging),
    );
    return { items: items.map(present), nextCursor };
  }

  async revoke({ id: userId }: Holder, id: string): Promise<UserTokenView> {
    const token = isId(id) ? await this.revokeOne({ id, userId }) : null;
    if (!token) throw notFound('token', id);
    return token;
  }

  async revokeBySecret(secret: string): Promise<UserTokenView> {
    const token = await this.revokeOne({ hash: hashSecret(secret) });
    if (!token) throw notFound('token', `…${secret.slice(-4)}`);
    return token;
  }

  revokeAll({ id: userId }: Holder): Promise<void> {
    return this.revokeWhere({ userId });
  }

  async forgetExpired(): Promise<void> {
    const expiresAt = LessThan(Date.now() - KEPT_AFTER_EXPIRY_MILLISECONDS);
    await this.database.write((manager) => manager.delete(UserTokenEntity, { expiresAt }));
  }

  /** A site may ask for a token at every visit, so a dead one gives way, or else the oldest. */
  private makeRoom({ id: userId }: Holder, now: number): Promise<void> {
    return this.database.write(async (manager) => {
      const tokens = await manager.find(UserTokenEntity, {
        where: { userId },
        order: { id: 'DESC' },
      });
      const isLive = (token: UserTokenEntity): boolean =>
        token.revokedAt === null && token.expiresAt > now;
      const spare = [...tokens.filter(isLive), ...tokens.filter((token) => !isLive(token))]
        .slice(MAX_TOKENS_PER_USER - 1)
        .map(({ id }) => id);
      if (spare.length > 0) await manager.delete(UserTokenEntity, { id: In(spare) });
    });
  }

  private revokeOne(where: FindOptionsWhere<UserTokenEntity>): Promise<UserTokenView | null> {
    return this.database.write(async (manager) => {
      await this.revokeWhere(where);
      const token = await manager.findOneBy(UserTokenEntity, where);
      return token && present(token);
    });
  }

  private async revokeWhere(where: FindOptionsWhere<UserTokenEntity>): Promise<void> {
    await this.database.write((manager) =>
      manager.update(UserTokenEntity, { ...where, revokedAt: IsNull() }, { revokedAt: Date.now() }),
    );
  }
}

function present(token: UserTokenEntity): UserTokenView {
  const { id, userId, ending, createdAt, expiresAt, revokedAt } = token;
  return {
    id,
    userId,
    ending,
    createdAt: new Date(createdAt),
    expiresAt: new Date(expiresAt),
    revokedAt: dateOrNull(revokedAt),
  };
}
