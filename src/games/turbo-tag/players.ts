import { InvalidInput } from '../../platform/errors/invalid-input.js';
import type { TurboTagRoster } from './roster.shapes.js';
import type { GivenPlayer } from './rules/index.js';

export function playersOf({ size, players }: TurboTagRoster): GivenPlayer[] {
  if (players && size == null) return players;
  if (size != null && !players) return Array.from({ length: size }, () => ({}));
  throw InvalidInput.at('', 'A team needs exactly one of size and players.');
}

/** The roster as a team stores it: a list of players with every field present. */
export function checkRoster(roster: TurboTagRoster): { roster: TurboTagRoster; uses: string[] } {
  const players = playersOf(roster).map((player) => ({
    name: player.name ?? null,
    role: player.role ?? null,
    speed: player.speed ?? null,
    agility: player.agility ?? null,
    throwing: player.throwing ?? null,
  }));
  return { roster: { players }, uses: [] };
}
