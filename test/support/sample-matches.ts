import { DEMO_MATCH } from './rpg-inputs.js';

const sample = (game: string, matchUp: object) => ({ seed: 'sample', game: { [game]: matchUp } });

/** A short match of each game, with one side given in place and one drawn. */
export const SAMPLE_MATCHES: Record<string, any> = {
  rpg: DEMO_MATCH,
  battleBots: sample('battleBots', {
    home: { name: ' Zap ', color: 'teal', tactic: 'KITE', chassis: { health: 2 }, weapon: null },
    away: { random: true },
    rules: { startDistance: 4.5 },
  }),
  captureTheFlag: sample('captureTheFlag', {
    home: { size: 20 },
    away: { random: true, name: 'Foxes' },
    rules: { timeLimitSeconds: 30, obstacles: true },
  }),
  turboTag: sample('turboTag', {
    home: { players: [{ name: 'Cat', role: 'STRIKER' }, {}, {}, {}, { role: 'KEEPER' }] },
    away: { random: true },
    rules: { halfSeconds: 20 },
  }),
};
