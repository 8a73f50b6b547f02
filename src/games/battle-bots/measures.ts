import type { Measures } from '../../engine/game.js';
import { sideKey } from '../../engine/side.js';
import { damageTaken, type Duel } from './rules/state.js';

export const measures: Measures<Duel> = {
  shots: {
    description: 'The shots that it fired.',
    of: (duel, side) => duel[sideKey(side)].self.shots,
  },
  hits: {
    description: 'Those of its shots that hit.',
    of: (duel, side) => duel[sideKey(side)].self.hits,
  },
  damage: {
    description: 'The full damage of its hits.',
    of: (duel, side) => damageTaken(duel[sideKey(side)].enemy),
  },
};
