import type { Estimate } from '../../../engine/statistics/estimate.js';
import { CLOSE_ENOUGH, type EquilibriumView } from './equilibrium.shapes.js';

interface Reply {
  name: string;
  score: Estimate;
}

/** What fresh scores say of a mix, whose members have these names. `runnersUp` are the other replies. */
export function verdictOf(
  members: readonly string[],
  counter: Reply | null,
  runnersUp: readonly Reply[],
  isEveryBuildTried: boolean,
): Pick<EquilibriumView, 'verdict' | 'summary'> {
  const isLone = members.length === 1;
  const mix = isLone ? members[0]! : `this mix of ${members.length} builds`;
  if (!counter) return { verdict: 'DOMINANT', summary: `${mix} is the only build.` };

  const { estimate, low, high } = counter.score;
  const scores = `scores ${estimate.toFixed(3)} (${low.toFixed(3)} to ${high.toFixed(3)}) against`;
  const best = `The best counter found, ${counter.name}, ${scores} it.`;
  if (low > 0.5) {
    const proof = `${counter.name} ${scores} ${mix}.`;
    const summary =
      high <= CLOSE_ENOUGH
        ? `This is close to an equilibrium, but it is still narrowly beaten. ${proof}`
        : `This is not an equilibrium, since it is still beaten. ${proof} Try more trials.`;
    return { verdict: 'BEATEN', summary };
  }

  // A counter that clearly loses may have been picked by luck, and then proves nothing of the rest.
  const [threat] = (high < 0.5 ? runnersUp : [])
    .filter(({ score }) => score.high >= 0.5)
    .sort((a, b) => b.score.high - a.score.high);
  const most = threat?.score.high ?? high;
  const evidence = threat ? `${best} But ${threat.name} may score up to ${most.toFixed(3)}.` : best;
  if (isLone && most < 0.5) {
    const whom = isEveryBuildTried ? '' : ' those that were tried';
    return { verdict: 'DOMINANT', summary: `One build dominates${whom}: ${mix}. ${best}` };
  }
  if (most <= CLOSE_ENOUGH)
    return { verdict: 'HOLDS', summary: `No build was shown to beat ${mix}. ${evidence}` };
  return {
    verdict: 'UNCERTAIN',
    summary: `There were too few trials to tell whether ${mix} can be beaten. ${evidence}`,
  };
}
