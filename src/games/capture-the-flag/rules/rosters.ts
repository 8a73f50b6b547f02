import type { BuildSpace } from '../../../engine/build-space.js';
import { clamp } from '../../../engine/geometry.js';
import { chance, pick, type Random } from '../../../engine/random.js';
import { roleMixes } from '../../../engine/role-mixes.js';
import type { FlagLineup } from './config.js';
import { ROLE_NAMES, type Role } from './roles.js';
import { MIN_TEAM_SIZE, type FlagRules } from './rules.js';

export interface Recruit {
  role: Role;
  sprinter: boolean;
}

const CORE: readonly Role[] = ['RAIDER', 'CATCHER', 'RESCUER', 'DEFENDER', 'INTERCEPTOR'];
const REINFORCEMENTS: readonly Role[] = [
  'RAIDER',
  'FLANKER',
  'SCOUT',
  'DEFENDER',
  'CATCHER',
  'RAIDER',
  'RESCUER',
  'FLANKER',
  'DEFENDER',
  'INTERCEPTOR',
];
const PLAYERS_PER_SPRINTER = 3;
const RANDOM_TEAM_SIZE = 10;

/** The team that a size alone stands for. */
export function defaultRoster(size: number): Recruit[] {
  return Array.from({ length: size }, (_, index) => ({
    role: CORE[index] ?? REINFORCEMENTS[(index - CORE.length) % REINFORCEMENTS.length]!,
    sprinter: (index + 1) % PLAYERS_PER_SPRINTER === 0,
  }));
}

/** One of each core role and then any, as many as the opponent has if that is a full team. */
export function drawPlayers(
  opponentSize: number | null,
  rules: FlagRules,
  random: Random,
): Recruit[] {
  const size = clamp(opponentSize ?? RANDOM_TEAM_SIZE, MIN_TEAM_SIZE, rules.maxTeamSize);
  const players = Array.from({ length: size }, (_, index) => ({
    role: CORE[index] ?? pick(random, ROLE_NAMES),
    sprinter: chance(random, 1 / PLAYERS_PER_SPRINTER),
  }));
  return withAllowedSprinters(players, rules);
}

/** Without `stamina` no one sprints, so the mark needs no limit. */
export function mostSprinters({ stamina, maxSprinters }: FlagRules): number {
  return stamina ? maxSprinters : Infinity;
}

/** For a team whose sprinters the caller did not choose: the earliest of them keep the mark. */
export function withAllowedSprinters(players: Recruit[], rules: FlagRules): Recruit[] {
  const allowed = players.filter(({ sprinter }) => sprinter).slice(0, mostSprinters(rules));
  return players.map((player) => ({ ...player, sprinter: allowed.includes(player) }));
}

export function space({ size }: { size: number }): BuildSpace<FlagLineup> {
  return roleMixes(ROLE_NAMES, size, (roles) => ({
    players: roles.map((role) => ({ name: null, role, sprinter: false })),
  }));
}
