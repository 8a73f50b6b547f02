import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { meets, type Caller } from '../../platform/caller.js';
import { dateOrNull } from '../../platform/database/columns.js';
import { Database } from '../../platform/database/database.js';
import { lockWorkspace } from '../../platform/database/workspace.entity.js';
import { DomainError, notFound } from '../../platform/errors/domain-error.js';
import { isId, newId } from '../../platform/ids.js';
import { newestFirst, type Page } from '../../platform/paging.js';
import { WorkspacesService } from '../workspaces/workspaces.service.js';
import { KeyEntity } from './key.entity.js';
import type { CreateKeyInput, KeyFilter, KeyView, NewKeyView } from './key.shapes.js';
import { hashSecret, KEY_PREFIX, newSecret } from './secrets.js';

const MAX_KEYS_PER_WORKSPACE = 1000;

@Injectable()
export class KeysService {
  constructor(
    private readonly database: Database,
    private readonly workspaces: WorkspacesService,
  ) {}

  async create(caller: Caller, input: CreateKeyInput): Promise<NewKeyView> {
    const { workspaceId } = await this.workspaces.enter(caller, input.workspaceId);
    const secret = newSecret(KEY_PREFIX);
    const key: KeyEntity = {
      id: newId(),
      workspaceId,
      name: input.name ?? 'Key',
      scopes: [...new Set(input.scopes)],
      hash: hashSecret(secret),
      ending: secret.slice(-4),
      createdAt: Date.now(),
      revokedAt: null,
    };
    await this.database.write(async (manager) => {
      await lockWorkspace(manager, workspaceId);
      const inUse = await manager.countBy(KeyEntity, { workspaceId, revokedAt: IsNull() });
      if (inUse >= MAX_KEYS_PER_WORKSPACE) {
        const message = `A workspace can have ${MAX_KEYS_PER_WORKSPACE} keys. Revoke one first.`;
        throw new DomainError('LIMIT_REACHED', message);
      }
      await manager.insert(KeyEntity, key);
    });
    return { ...present(key), secret };
  }

  async list(caller: Caller, filter: KeyFilter): Promise<Page<KeyView>> {
    const { workspaceId } = await this.workspaces.enter(caller, filter.workspaceId);
    const { items, nextCursor } = await this.database.read((manager) =>
      newestFirst(manager.createQueryBuilder(KeyEntity, 'apiKey').where({ workspaceId }), filter),
    );
    return { items: items.map(present), nextCursor };
  }

  async revoke(caller: Caller, id: string): Promise<KeyView> {
    if (!isId(id)) throw notFound('key', id);
    const where = meets(caller, 'ADMIN') ? { id } : { id, workspaceId: caller.workspaceId };
    const key = await this.database.write(async (manager) => {
      await manager.update(KeyEntity, { ...where, revokedAt: IsNull() }, { revokedAt: Date.now() });
      return manager.findOneBy(KeyEntity, where);
    });
    if (!key) throw notFound('key', id);
    return present(key);
  }
}

function present({
  id,
  workspaceId,
  name,
  scopes,
  ending,
  createdAt,
  revokedAt,
}: KeyEntity): KeyView {
  return {
    id,
    workspaceId,
    name,
    scopes,
    ending,
    createdAt: new Date(createdAt),
    revokedAt: dateOrNull(revokedAt),
  };
}
