// The findings of a search for prices, in words.
import { FLOOD, HOLDS_ITS_OWN } from './places.js';
import type { PricedBudgetView, TriedCostView, UnplacedView } from './prices.shapes.js';

const AND = new Intl.ListFormat('en-GB');
/** Places can be won by leaving players little to choose from. Under this share of the teams, it says so. */
const FEW_TEAMS_LEFT = 0.5;

export function summaryOf(
  budgets: readonly PricedBudgetView[],
  unplaced: readonly UnplacedView[],
  hasFoundPrices: boolean,
): string {
  const isKept = budgets.every(({ before, after }) => before === after);
  const counts = budgets.flatMap(({ gold, before, after: { places, classes, spaceSize } }) => {
    const count = `${places} of ${classes.length} classes ${places === 1 ? 'has' : 'have'} a place`;
    const standing = `At ${gold} gold, ${count}${isKept ? '' : `, against ${before.places} before`}.`;
    if (spaceSize >= FEW_TEAMS_LEFT * before.spaceSize) return standing;
    const fall = `from ${before.spaceSize.toLocaleString('en')} to ${spaceSize.toLocaleString('en')}`;
    return [standing, `But the teams that this gold buys fall ${fall}.`];
  });
  const whyKept = hasFoundPrices
    ? 'No better prices were found than the given ones.'
    : 'No prices that were tried within the bounds buy a team at every budget, so the given ones stand.';
  const lost = unplaced.filter((one) => one.isBeyondSaving).map(({ name }) => name);
  return [
    ...(isKept ? [whyKept] : []),
    ...counts,
    ...(lost.length > 0 ? [`No price that was tried saves ${AND.format(lost)}.`] : []),
  ].join(' ');
}

/** What the other costs that were tried say of a class that has no place at its proposed one. */
export function verdictOn(
  name: string,
  proposed: number,
  tried: readonly TriedCostView[],
): Pick<UnplacedView, 'isBeyondSaving' | 'summary'> {
  const [rescue] = tried
    .filter(({ standing }) => standing === 'PLACED')
    .sort(
      (a, b) => b.places - a.places || Math.abs(a.cost - proposed) - Math.abs(b.cost - proposed),
    );
  if (rescue) {
    const others = rescue.places - 1;
    return {
      isBeyondSaving: false,
      summary: `${name} has no place at ${proposed}. In a quick look it had one at ${rescue.cost}, beside ${others} other ${others === 1 ? 'class' : 'classes'}.`,
    };
  }
  const costs = [proposed, ...tried.map(({ cost }) => cost)];
  const range =
    tried.length === 0
      ? `${proposed}, the only cost within the bounds`
      : `any of ${costs.length} costs from ${Math.min(...costs)} to ${Math.max(...costs)}`;
  const at = (standing: TriedCostView['standing'], words: string): string[] => {
    const where = tried.filter((one) => one.standing === standing).map(({ cost }) => `${cost}`);
    return where.length > 0 ? [`At ${AND.format(where)}, ${words}.`] : [];
  };
  return {
    isBeyondSaving: true,
    summary: [
      `${name} has no place at ${range}.`,
      ...at('FLOODS', `it is over ${100 * FLOOD}% of every good team`),
      ...at('CARRIED', 'its team does about as well without it'),
      ...at('OUTCLASSED', `its best team scores under ${HOLDS_ITS_OWN}`),
      ...at('NO_TEAM', 'no team can spend enough on it'),
    ].join(' '),
  };
}
