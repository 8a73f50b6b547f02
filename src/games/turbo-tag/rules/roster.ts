import { joinPath, type Fault } from '../../../engine/input/fault.js';
import { pick, type Random } from '../../../engine/random.js';
import { ATTRIBUTES, type PlayerDesign, type RoleName } from './config.js';
import {
  BASE_TEAM_SIZE,
  DEFAULT_ATTRIBUTE,
  MAX_ATTRIBUTE,
  MAX_TEAM_SIZE,
  MIN_ATTRIBUTE,
  type TurboTagRules,
} from './rules.js';

/** A player as a caller gives it: anything may be left open. */
export type GivenPlayer = { [Field in keyof PlayerDesign]?: PlayerDesign[Field] | null };

/** The role of a player who is given none, by its place in the roster. */
export const DEFAULT_ROLES: readonly RoleName[] = [
  'STRIKER',
  'DEFENDER',
  'HUNTER',
  'KEEPER',
  'PLAYMAKER',
  'STRIKER',
  'DEFENDER',
  'PLAYMAKER',
  'STRIKER',
];

export function completePlayers(players: readonly GivenPlayer[]): PlayerDesign[] {
  return players.map((player, index) => ({
    name: player.name ?? null,
    role: player.role ?? DEFAULT_ROLES[index]!,
    speed: player.speed ?? DEFAULT_ATTRIBUTE,
    agility: player.agility ?? DEFAULT_ATTRIBUTE,
    throwing: player.throwing ?? DEFAULT_ATTRIBUTE,
  }));
}

export function bandsOfTeam(size: number, rules: TurboTagRules): number {
  return rules.teamBands - rules.bandsPerExtraPlayer * Math.max(0, size - BASE_TEAM_SIZE);
}

/** As evenly as possible, earlier players first. */
export function bandsDealtTo(index: number, size: number, rules: TurboTagRules): number {
  return Math.ceil((bandsOfTeam(size, rules) - index) / size);
}

export function checkPlayers(players: readonly PlayerDesign[], rules: TurboTagRules): Fault[] {
  const faults = players.flatMap(({ speed, agility, throwing }, index): Fault[] => {
    const total = speed + agility + throwing;
    if (total <= rules.attributeBudget) return [];
    const message =
      `Speed ${speed}, agility ${agility} and throwing ${throwing} make ${total}, but ` +
      `rules.attributeBudget allows ${rules.attributeBudget}. ` +
      `An attribute that is left out is ${DEFAULT_ATTRIBUTE}.`;
    return [{ path: joinPath('players', index), message }];
  });
  const message = reasonToBarSize(players.length, rules);
  return message === null ? faults : [{ path: '', message }, ...faults];
}

function reasonToBarSize(size: number, rules: TurboTagRules): string | null {
  if (size < rules.minPlayers) {
    return `A team needs at least ${rules.minPlayers} players (rules.minPlayers). This one has ${size}.`;
  }
  const bands = Math.max(0, bandsOfTeam(size, rules));
  if (bands >= size) return null;
  return (
    `Every player needs a band, but rules.teamBands and rules.bandsPerExtraPlayer ` +
    `leave ${bands} for a team of ${size}.`
  );
}

/** A team of a legal size, if there is one, in the usual roles, with each budget spent by chance. */
export function drawPlayers(rules: TurboTagRules, random: Random): PlayerDesign[] {
  const sizes = Array.from({ length: MAX_TEAM_SIZE }, (_, index) => index + 1);
  const legal = sizes.filter((size) => reasonToBarSize(size, rules) === null);
  const size = legal.length > 0 ? pick(random, legal) : rules.minPlayers;
  return DEFAULT_ROLES.slice(0, size).map((role) => {
    const drawn = { speed: MIN_ATTRIBUTE, agility: MIN_ATTRIBUTE, throwing: MIN_ATTRIBUTE };
    for (let spent = ATTRIBUTES.length * MIN_ATTRIBUTE; spent < rules.attributeBudget; spent++) {
      const open = ATTRIBUTES.filter((attribute) => drawn[attribute] < MAX_ATTRIBUTE);
      drawn[pick(random, open)]++;
    }
    return { name: null, role, ...drawn };
  });
}
