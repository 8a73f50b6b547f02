import type { Measure, Measures } from '../../engine/game.js';
import { teamOf, type Match } from './rules/state.js';
import type { BoxScore } from './rules/statistics.js';

export const measures: Measures<Match> = {
  goals: summed('goals', "Its goals, without the enemy's own goals."),
  shots: summed('shots', 'Its throws at goal.'),
  saves: summed('saves', "The opponents' shots that it caught."),
  passes: summed('passes', 'Its throws to team-mates.'),
  passesCompleted: summed('passesCompleted', 'Its passes that a team-mate caught.'),
  interceptions: summed('interceptions', "The opponents' passes that it caught."),
  tags: summed('tags', 'Its tags that landed.'),
  blocks: summed('blocks', 'Its blocks-by-tag.'),
  bandsStolen: summed('bandsStolen', 'The bands that it took, of either colour.'),
  bonusPoints: {
    description: 'Its points from both bonuses at the end.',
    of(match, side) {
      const { points } = teamOf(match, side);
      return points.strippedBonusPoints + points.heldBandBonusPoints;
    },
  },
};

function summed(deed: keyof BoxScore, description: string): Measure<Match> {
  return {
    description,
    of: (match, side) =>
      teamOf(match, side).players.reduce((sum, { boxScore }) => sum + boxScore[deed], 0),
  };
}
