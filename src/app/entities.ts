import type { Type } from '@nestjs/common';
import { KeyEntity } from '../access/keys/key.entity.js';
import { ShareEntity } from '../access/shares/share.entity.js';
import { GAME_APIS } from '../games/api-registry.js';
import { WorkspaceEntity } from '../platform/database/workspace.entity.js';
import { RatedPairEntity } from '../ratings/rated-pair.entity.js';
import { RecordEntity } from '../records/record.entity.js';
import { LogChunkEntity } from '../replays/log-chunk.entity.js';
import { IdempotencyKeyEntity } from '../runs/idempotency.js';
import { RunTagEntity } from '../runs/run-tags.js';
import { RunEntity } from '../runs/run.entity.js';
import { SavedUseEntity } from '../saved/saved.entity.js';
import { TeamEntity } from '../teams/team.entity.js';
import { DeliveryEntity } from '../webhooks/delivery.entity.js';
import { WebhookEntity } from '../webhooks/webhook.entity.js';

export const ENTITIES: Type[] = [
  WorkspaceEntity,
  KeyEntity,
  ShareEntity,
  RunEntity,
  RunTagEntity,
  IdempotencyKeyEntity,
  LogChunkEntity,
  RecordEntity,
  RatedPairEntity,
  SavedUseEntity,
  TeamEntity,
  WebhookEntity,
  DeliveryEntity,
  ...GAME_APIS.flatMap((game) => game.entities ?? []),
];
