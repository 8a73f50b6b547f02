import type { Type } from '@nestjs/common';
import { KeyEntity } from '../access/keys/key.entity.js';
import { ShareEntity } from '../access/keys/share.entity.js';
import { UserEntity, UserTokenEntity } from '../access/users/user.entity.js';
import {
  LadderEntity,
  LadderEntryEntity,
  MeetingEntity,
  PlacementEntity,
} from '../competition/ladder/ladder.entity.js';
import {
  EntryEntity,
  LeagueEntity,
  LeagueLinkEntity,
  MemberEntity,
} from '../competition/leagues/model/league.entity.js';
import { RatedPairEntity } from '../competition/ratings/rated-pair.entity.js';
import { AbilityEntity } from '../entrants/abilities/ability.entity.js';
import { BotEntity } from '../entrants/bots/bot.entity.js';
import { ChassisEntity, WeaponEntity } from '../entrants/bots/part.entity.js';
import { CharacterClassEntity, CharacterEntity } from '../entrants/characters/character.entity.js';
import { ProgramEntity, ProgramRevisionEntity } from '../entrants/programs/program.entity.js';
import { RecordEntity } from '../entrants/records/record.entity.js';
import { SavedUseEntity } from '../entrants/saved/saved.entity.js';
import { TeamEntity } from '../entrants/teams/team.entity.js';
import { LogChunkEntity } from '../matches/logs/log-chunk.entity.js';
import { ProgramLogEntity } from '../matches/logs/program-log.entity.js';
import { ProgramSourceEntity } from '../platform/database/program-sources.js';
import { WorkspaceEntity } from '../platform/database/workspace.entity.js';
import { RunEntity } from '../runs/life-cycle/model/run.entity.js';
import { IdempotencyKeyEntity } from '../runs/life-cycle/store/idempotency.js';
import { RunProgramEntity } from '../runs/life-cycle/store/run-programs.js';
import { RunTagEntity } from '../runs/life-cycle/store/run-tags.js';
import { DeliveryEntity } from '../runs/webhooks/entities/delivery.entity.js';
import { WebhookEntity } from '../runs/webhooks/entities/webhook.entity.js';

export const ENTITIES: Type[] = [
  WorkspaceEntity,
  KeyEntity,
  UserEntity,
  UserTokenEntity,
  ShareEntity,
  RunEntity,
  RunTagEntity,
  IdempotencyKeyEntity,
  LogChunkEntity,
  RecordEntity,
  RatedPairEntity,
  LadderEntity,
  LadderEntryEntity,
  MeetingEntity,
  PlacementEntity,
  SavedUseEntity,
  TeamEntity,
  WebhookEntity,
  DeliveryEntity,
  CharacterEntity,
  CharacterClassEntity,
  AbilityEntity,
  BotEntity,
  ChassisEntity,
  WeaponEntity,
  ProgramSourceEntity,
  ProgramEntity,
  ProgramRevisionEntity,
  RunProgramEntity,
  ProgramLogEntity,
  LeagueEntity,
  MemberEntity,
  EntryEntity,
  LeagueLinkEntity,
];
