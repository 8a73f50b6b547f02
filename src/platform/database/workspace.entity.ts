import { Entity, type EntityManager } from 'typeorm';
import { PrimaryIdColumn, TextColumn, TimeColumn } from './columns.js';

/** The owner of every other row. */
@Entity('workspaces')
export class WorkspaceEntity {
  @PrimaryIdColumn() id!: string;
  @TextColumn() name!: string;
  @TimeColumn() createdAt!: number;
}

/** Holds the workspace's row until the transaction ends, by a write that changes nothing. */
export async function lockWorkspace(manager: EntityManager, id: string): Promise<void> {
  await manager.update(WorkspaceEntity, { id }, { name: () => 'name' });
}
