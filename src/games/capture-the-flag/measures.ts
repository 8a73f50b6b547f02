import type { Measure, Measures } from '../../engine/game.js';
import { teamOf, type Match, type Team } from './rules/state.js';

export const measures: Measures<Match> = {
  captures: tallied('captures', 'The flags that it brought home.'),
  flagsTaken: tallied('flagsTaken', "How often it picked up the enemy's flag."),
  catches: tallied('catches', 'The enemies that it caught.'),
  rescues: tallied('rescues', 'The prisoners that it freed.'),
};

function tallied(deed: keyof Team['tally'], description: string): Measure<Match> {
  return { description, of: (match, side) => teamOf(match, side).tally[deed] };
}
