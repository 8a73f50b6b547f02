import type { MatchConfig } from '../../engine/game.js';
import { SeededRandom } from '../../engine/random.js';
import { playSilently } from '../../engine/runner.js';
import { findGame } from '../../games/registry.js';
import type { TaskModule } from '../../platform/threads.js';

export const WORK_TASKS: TaskModule<{ workOfOneMatch: typeof workOfOneMatch }> = {
  url: import.meta.url,
};

/** Ticks times entities, in one match that is played to find out. */
export function workOfOneMatch({
  game: id,
  config,
}: {
  game: string;
  config: MatchConfig;
}): number {
  const game = findGame(id)!;
  const { state, ticks } = playSilently(game, config, new SeededRandom('work'));
  return Math.max(1, ticks) * game.view(state).entities.length;
}
