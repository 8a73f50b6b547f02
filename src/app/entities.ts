import type { Type } from '@nestjs/common';
import { GAME_APIS } from '../games/api-registry.js';
import { WorkspaceEntity } from '../platform/database/workspace.entity.js';
import { RecordEntity } from '../records/record.entity.js';
import { LogChunkEntity } from '../replays/log-chunk.entity.js';
import { IdempotencyKeyEntity } from '../runs/idempotency.js';
import { RunTagEntity } from '../runs/run-tags.js';
import { RunEntity } from '../runs/run.entity.js';
import { SavedUseEntity } from '../saved/saved.entity.js';
import { TeamEntity } from '../teams/team.entity.js';

export const ENTITIES: Type[] = [
  WorkspaceEntity,
  RunEntity,
  RunTagEntity,
  IdempotencyKeyEntity,
  LogChunkEntity,
  RecordEntity,
  SavedUseEntity,
  TeamEntity,
  ...GAME_APIS.flatMap((game) => game.entities ?? []),
];
