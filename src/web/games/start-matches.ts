// The matches that the start page opens. A newcomer should see each game at its best, and to its end.
import type { GameId } from '../api/catalogue.js';
import type { Contest, Rules, SideInput, SideOf } from '../api/sides.js';

interface Bill<Side = SideInput> {
  /** Any two of them make a match. */
  cast: Side[];
  rules: Rules;
}

/** Random bots often fall to one shot. It takes at least two hits, seconds apart, to destroy these. */
const BOTS: SideOf<'battleBots'>[] = [
  bot('Mallet', 5, { damage: 2, range: 1, accuracyPercent: 50, rechargeSeconds: 3 }),
  bot('Gnat', 3, { damage: 1, range: 1, accuracyPercent: 60, rechargeSeconds: 1 }),
  bot('Lancer', 4, { damage: 1, range: 3, accuracyPercent: 40, rechargeSeconds: 2 }),
  bot('Sparky', 3, { damage: 2, range: 2, accuracyPercent: 60, rechargeSeconds: 3 }),
];

/** A random party may be two ArchMages, who win or fall in a few turns. */
const PARTIES: SideOf<'rpg'>[] = [
  party('Gravediggers', { FIGHTER: 4, BERSERKER: 1, MAGE: 1, NECROMANCER: 1 }),
  party('Conjurers', { MAGE: 1, NECROMANCER: 1, ARCHMAGE: 1 }),
  party('Vagabonds', { FIGHTER: 1, RANGER: 2, ARCHER: 2, ASSASSIN: 1, BARD: 2 }),
  party('Northmen', { FIGHTER: 2, BERSERKER: 3, RANGER: 1, MAGE: 1 }),
];

const BILLS: Partial<Record<GameId, Bill>> = {
  battleBots: { cast: BOTS, rules: { startDistance: 14 } },
  rpg: { cast: PARTIES, rules: {} },
  captureTheFlag: { cast: teamsOf(8), rules: {} },
  turboTag: { cast: teamsOf(5), rules: { halfSeconds: 90 } },
};

const PLAIN_BILL: Bill = { cast: [{ random: true }, { random: true }], rules: {} };

/** Every match that the start page may open for a game. */
export function startMatchesOf(game: GameId): Required<Contest>[] {
  const { cast, rules } = BILLS[game] ?? PLAIN_BILL;
  return cast.flatMap((home) =>
    cast.filter((away) => away !== home).map((away) => ({ home, away, rules })),
  );
}

function teamsOf(size: number): SideOf<'captureTheFlag' | 'turboTag'>[] {
  return ['Foxes', 'Herons'].map((name) => ({ name, size, playbook: 'VETERAN' }));
}

function bot(
  name: string,
  health: number,
  weapon: SideOf<'battleBots'>['weapon'],
): SideOf<'battleBots'> {
  return { name, chassis: { health }, weapon, playbook: 'VETERAN' };
}

function party(name: string, counts: Record<string, number>): SideOf<'rpg'> {
  const members = Object.entries(counts).flatMap(([key, length]) =>
    Array.from({ length }, () => ({ class: key })),
  );
  return { name, members };
}
