import { Injectable } from '@nestjs/common';
import { noSuch } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { meets, type Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import { WorkspaceEntity } from '../../platform/database/workspace.entity.js';
import { isId, newId } from '../../platform/ids.js';
import { newestFirst, type Page, type PageArguments } from '../../platform/paging.js';
import type { CreateWorkspaceInput, WorkspaceView } from './workspace.shapes.js';

@Injectable()
export class WorkspacesService {
  constructor(private readonly database: Database) {}

  async create({ name }: CreateWorkspaceInput): Promise<WorkspaceView> {
    const workspace = { id: newId(), name, createdAt: Date.now() };
    await this.database.write((manager) => manager.insert(WorkspaceEntity, workspace));
    return present(workspace);
  }

  async list(paging: PageArguments): Promise<Page<WorkspaceView>> {
    const { items, nextCursor } = await this.database.read((manager) =>
      newestFirst(manager.createQueryBuilder(WorkspaceEntity, 'workspace'), paging),
    );
    return { items: items.map(present), nextCursor };
  }

  /** The caller, acting in the workspace that it names. Only the operator can name another's. */
  async enter(caller: Caller, id = caller.workspaceId): Promise<Caller> {
    if (id === caller.workspaceId) return caller;
    const isKnown =
      meets(caller, 'ADMIN') &&
      isId(id) &&
      (await this.database.read((manager) => manager.existsBy(WorkspaceEntity, { id })));
    if (!isKnown) throw InvalidInput.at('workspaceId', noSuch('workspace', id));
    return { ...caller, workspaceId: id };
  }
}

function present({ id, name, createdAt }: WorkspaceEntity): WorkspaceView {
  return { id, name, createdAt: new Date(createdAt) };
}
