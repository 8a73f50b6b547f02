import type { Replay } from '../../src/engine/log/match-log.js';
import { recordMatch } from '../../src/engine/log/recorder.js';
import { type ToyConfig, toyGame } from './toy-game.js';

export function toyConfig(runnersPerSide: number, ticks: number, coins = 3): ToyConfig {
  const lineup = (name: string): ToyConfig['home'] => ({
    name,
    color: null,
    runners: Array.from({ length: runnersPerSide }, () => ({ name: 'Runner' })),
  });
  return { home: lineup('Reds'), away: lineup('Blues'), rules: { ticks, coins } };
}

export function toyReplay(config: ToyConfig, seed = 'toy'): Replay {
  const spec = { game: toyGame.id, rulesVersion: toyGame.rulesVersion, seed, config };
  return { ...spec, ...recordMatch(toyGame, config, seed) };
}

export const toySamples: Record<string, ToyConfig> = {
  duel: toyConfig(1, 60),
  'several chunks': toyConfig(3, 1100),
  'over at the start': toyConfig(2, 0),
};
