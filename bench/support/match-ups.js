import { trialRandoms } from '../../dist/src/engine/random.js';
import { silentPlayer } from '../../dist/src/engine/runner.js';
import { findGame } from '../../dist/src/games/registry.js';

/** The third reference match-up of the RPG. */
export const HOME = ['FIGHTER', 'MAGE', 'NECROMANCER', 'FIGHTER'];
export const AWAY = ['ARCHMAGE', 'BERSERKER'];

const team = (classes) => ({ members: classes.map((name) => ({ class: name })) });
export const BATTLE = { rpg: { home: team(HOME), away: team(AWAY) } };

const bot = (tactic, health, range) => ({
  tactic,
  chassis: { health },
  weapon: { damage: 1, range, accuracyPercent: 40, rechargeSeconds: 1 },
});

export const MATCH_UPS = {
  'RPG, 4 against 2': BATTLE,
  'BattleBots, a charger against a kiter': {
    battleBots: { home: bot('CHARGE', 5, 1), away: bot('KITE', 2, 4) },
  },
  'Capture the Flag, 10 a side': { captureTheFlag: { home: { size: 10 }, away: { size: 10 } } },
  'Turbo Tag, 5 a side': { turboTag: { home: { size: 5 }, away: { size: 5 } } },
};

/** The game's id and the config that the engine takes, as the server makes them from an input. */
export async function specOf(server, game) {
  const { id } = await server.complete('/v1/matches', { seed: 'bench', game });
  const replay = await server.get(`/v1/matches/${id}/replay`);
  return { game: replay.game, config: replay.config };
}

/** Plays a numbered trial on the bare engine, with a seed and a generator of its own. */
export function trialPlayer({ game, config }) {
  const play = silentPlayer(findGame(game), config);
  const randomOf = trialRandoms('bench');
  return (trial) => play(randomOf(trial));
}
