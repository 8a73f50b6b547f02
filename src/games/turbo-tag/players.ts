import { InvalidInput } from '../../engine/input/invalid-input.js';
import type { TurboTagRoster } from './roster.shapes.js';
import { DEFAULT_ROLES, type GivenPlayer } from './rules/index.js';

export function playersOf({ size, players }: TurboTagRoster): GivenPlayer[] {
  if (players && size == null) return players;
  if (size != null && !players) return Array.from({ length: size }, () => ({}));
  throw InvalidInput.at('', 'A team needs exactly one of size and players.');
}

/** The roster as a team stores it: a list of players with every field present. */
export function checkRoster(roster: TurboTagRoster): { roster: TurboTagRoster; uses: string[] } {
  const players = playersOf(roster).map((player, place) => ({
    name: player.name ?? null,
    // Spelt out, or a player of all defaults would be an empty row in the team's file.
    role: player.role ?? DEFAULT_ROLES[place],
    speed: player.speed ?? null,
    agility: player.agility ?? null,
    throwing: player.throwing ?? null,
  }));
  return { roster: { players }, uses: [] };
}
