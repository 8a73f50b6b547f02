import { Injectable } from '@nestjs/common';
import { noSuch } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { DEFAULT_WORKSPACE_ID, meets, type Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import { inSteps } from '../../platform/database/in-steps.js';
import { deleteSome, rowsOfWorkspace } from '../../platform/database/workspace-rows.js';
import { WorkspaceEntity } from '../../platform/database/workspace.entity.js';
import { DomainError, notFound } from '../../platform/errors/domain-error.js';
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

  /** The workspace's own row goes last, so a deletion that was cut short can be repeated. */
  async delete(id: string): Promise<string> {
    if (id === DEFAULT_WORKSPACE_ID) {
      throw new DomainError('IN_USE', 'The admin key acts in the default workspace, so it stays.');
    }
    if (!(await this.exists(id))) throw notFound('workspace', id);
    const onPostgres = !this.database.isSqlite;
    const all = await this.database.read((manager) => Promise.resolve(rowsOfWorkspace(manager)));
    for (const rows of all) {
      // It passes over what a worker holds, or the two could wait for each other.
      await inSteps(this.database, (manager) =>
        deleteSome(manager, rows, id, { skipLocked: onPostgres }),
      );
    }
    await this.database.writeRepeatable(async (manager) => {
      if (onPostgres) {
        // Holds off every new row that refers to the workspace.
        await manager.query('SELECT 1 FROM workspaces WHERE id = $1 FOR UPDATE', [id]);
        await manager.query('DELETE FROM run_notices WHERE "workspaceId" = $1', [id]);
      }
      // What was passed over, or stored meanwhile.
      for (const rows of all) while (await deleteSome(manager, rows, id, { skipLocked: false }));
      await manager.delete(WorkspaceEntity, { id });
    });
    return id;
  }

  /** The caller, acting in the workspace that it names. Only the operator can name another's. */
  async enter(caller: Caller, id = caller.workspaceId): Promise<Caller> {
    if (id === caller.workspaceId) return caller;
    const isKnown = meets(caller, 'ADMIN') && (await this.exists(id));
    if (!isKnown) throw InvalidInput.at('workspaceId', noSuch('workspace', id));
    return { ...caller, workspaceId: id };
  }

  private async exists(id: string): Promise<boolean> {
    return isId(id) && this.database.read((manager) => manager.existsBy(WorkspaceEntity, { id }));
  }
}

function present({ id, name, createdAt }: WorkspaceEntity): WorkspaceView {
  return { id, name, createdAt: new Date(createdAt) };
}
