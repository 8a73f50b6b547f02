import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import type { Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import { dropUnheldSourcesIn } from '../../platform/database/program-sources.js';
import { lockWorkspace } from '../../platform/database/workspace.entity.js';
import { notFound } from '../../platform/errors/domain-error.js';
import { isId, newId } from '../../platform/ids.js';
import { inGroups } from '../../platform/in-groups.js';
import { newestFirst, type Page, type PageArguments } from '../../platform/paging.js';
import { UserDeletions } from './user-deletions.js';
import { UserTokens } from './user-tokens.js';
import { lockUser, UserEntity } from './user.entity.js';
import type {
  CreateUserInput,
  CreateUserTokenInput,
  NewUserTokenView,
  PublicUserView,
  UpdateUserInput,
  UserFilter,
  UserTokenView,
  UserView,
} from './user.shapes.js';

const IDS_PER_QUERY = 500;

type InWorkspace = Pick<Caller, 'workspaceId'>;

/** A workspace's users and their tokens. Every method but `delete` joins an open transaction. */
@Injectable()
export class UsersService {
  constructor(
    private readonly database: Database,
    private readonly tokens: UserTokens,
    private readonly deletions: UserDeletions,
  ) {}

  create({ workspaceId }: InWorkspace, input: CreateUserInput): Promise<UserView> {
    const { name, externalId = null, metadata = null } = input;
    return this.database.write(async (manager) => {
      if (externalId !== null) {
        await lockWorkspace(manager, workspaceId);
        const known = await manager.findOneBy(UserEntity, { workspaceId, externalId });
        if (known) return presentUser(known);
      }
      const now = Date.now();
      const times = { createdAt: now, updatedAt: now };
      const user = { id: newId(), workspaceId, name, externalId, metadata, ...times };
      await manager.insert(UserEntity, user);
      return presentUser(user);
    });
  }

  async get(caller: InWorkspace, id: string): Promise<UserView> {
    return presentUser(await this.require(caller, id));
  }

  me(caller: Caller): Promise<UserView> {
    return this.get(caller, caller.userId!);
  }

  async list({ workspaceId }: InWorkspace, filter: UserFilter): Promise<Page<UserView>> {
    const { externalId } = filter;
    const where = { workspaceId, ...(externalId !== undefined && { externalId }) };
    const { items, nextCursor } = await this.database.read((manager) =>
      newestFirst(manager.createQueryBuilder(UserEntity, 'person').where(where), filter),
    );
    return { items: items.map(presentUser), nextCursor };
  }

  /** What anyone may see of these users, by id. One that does not exist is left out. */
  async publicViews(
    { workspaceId }: InWorkspace,
    ids: readonly string[],
  ): Promise<Map<string, PublicUserView>> {
    const views = new Map<string, PublicUserView>();
    for (const group of inGroups([...new Set(ids.filter(isId))], IDS_PER_QUERY)) {
      const users = await this.database.read((manager) =>
        manager.find(UserEntity, {
          select: { id: true, name: true },
          where: { workspaceId, id: In(group) },
        }),
      );
      for (const { id, name } of users) views.set(id, { id, name });
    }
    return views;
  }

  update(caller: InWorkspace, id: string, input: UpdateUserInput): Promise<UserView> {
    const { workspaceId } = caller;
    return this.database.write(async (manager) => {
      await lockWorkspace(manager, workspaceId);
      const user = await this.require(caller, id);
      const { name = user.name, externalId = user.externalId, metadata = user.metadata } = input;
      const rival =
        externalId !== null && (await manager.findOneBy(UserEntity, { workspaceId, externalId }));
      if (rival && rival.id !== id) {
        throw InvalidInput.at('externalId', `The user ${quote(rival.name)} already has this one.`);
      }
      const updatedAt = Math.max(Date.now(), user.updatedAt + 1);
      const changes = { name, externalId, metadata, updatedAt };
      await manager.update(UserEntity, { id }, changes);
      return presentUser({ ...user, ...changes });
    });
  }

  /** The user goes last, so a deletion that was cut short can be repeated. */
  async delete(caller: InWorkspace, id: string): Promise<string> {
    const user = await this.require(caller, id);
    await this.tokens.revokeAll(user);
    await this.deletions.prepare(user);
    await this.database.writeRepeatable(async (manager) => {
      await lockWorkspace(manager, user.workspaceId);
      await lockUser(manager, id);
      await this.deletions.tell(user, manager);
      await dropUnheldSourcesIn(manager, user.workspaceId);
      await manager.delete(UserEntity, { id });
    });
    return id;
  }

  async createToken(
    caller: InWorkspace,
    id: string,
    { expiresInSeconds }: CreateUserTokenInput = {},
  ): Promise<NewUserTokenView> {
    return this.tokens.issue(await this.require(caller, id), expiresInSeconds);
  }

  async listTokens(
    caller: InWorkspace,
    id: string,
    paging: PageArguments,
  ): Promise<Page<UserTokenView>> {
    return this.tokens.list(await this.require(caller, id), paging);
  }

  async revokeToken(caller: InWorkspace, id: string, tokenId: string): Promise<UserTokenView> {
    return this.tokens.revoke(await this.require(caller, id), tokenId);
  }

  async revokeTokens(caller: InWorkspace, id: string): Promise<string> {
    await this.tokens.revokeAll(await this.require(caller, id));
    return id;
  }

  private async require({ workspaceId }: InWorkspace, id: string): Promise<UserEntity> {
    const user =
      isId(id) &&
      (await this.database.read((manager) => manager.findOneBy(UserEntity, { workspaceId, id })));
    if (!user) throw notFound('user', id);
    return user;
  }
}

function presentUser(user: UserEntity): UserView {
  const { id, name, externalId, metadata, createdAt, updatedAt } = user;
  const times = { createdAt: new Date(createdAt), updatedAt: new Date(updatedAt) };
  return { id, name, externalId, metadata, ...times };
}
