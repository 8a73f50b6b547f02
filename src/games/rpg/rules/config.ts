import type { MatchConfig } from '../../../engine/game.js';
import type { CharacterClass } from './classes.js';
import type { RpgRules } from './rules.js';

export const MAX_TEAM_SIZE = 100;

/** From the foremost to the rearmost. */
export const ROWS = ['FRONT', 'MIDDLE', 'BACK'] as const;
export type Row = (typeof ROWS)[number];

export interface RpgMember {
  /** Null for a member that goes by its class's name. */
  name: string | null;
  /** With the run's overrides already applied. */
  class: CharacterClass;
  row: Row;
}

export interface RpgLineup {
  members: RpgMember[];
}

export type RpgConfig = MatchConfig<RpgLineup, RpgRules>;
