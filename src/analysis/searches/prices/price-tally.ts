// A trial of these tasks is a small search of its own, with some thousands of matches. Only what
// it concludes is stored, since the scores of every team at every price would be far too many.
import type { Build } from '../../../engine/build-space.js';
import type { Mix } from '../search-tally.js';
import type { Standing } from './places.js';
import type { Costs } from './price-range.js';

/** A batch keeps the teams of only so many lists. */
const KEPT_APPRAISALS = 3;

/** The teams that did well at one budget, which are where a search at other prices starts. */
export interface Leads {
  mix: Build[];
  /** The best of each class. */
  champions: Build[];
}

/** Trial n finds the equilibria under list n, and how each class fares. Fills `marks` and `best`. */
export interface Appraising {
  kind: 'appraising';
  seed: string;
  lists: Candidate[];
  /** For each parent, by budget. */
  leads: Leads[][];
  /** A multiple of the least effort. */
  care: number;
}

export interface Candidate {
  costs: Costs;
  /** The place of its leads in the task's. */
  parent: number;
  /** The class whose standing is wanted. */
  focus?: number;
}

/** One trial looks for each class's best team against a given mix. Fills `scouted`. */
export interface Scouting {
  kind: 'scouting';
  seed: string;
  costs: Costs;
  budget: number;
  mix: Mix;
  leads: Build[];
  care: number;
}

export interface Scouted {
  /** For each class. Null if no team spends enough on it. */
  champions: (Build | null)[];
  /** The best replies of all, best first. */
  replies: Build[];
}

export interface Appraisal {
  trial: number;
  costs: Costs;
  merit: number;
  /** For each class, from −1 if it seems far too dear to 1 if it seems far too cheap. */
  demand: number[];
  /** By budget. */
  leads: Leads[];
}

export interface Mark {
  /** Null if a budget buys no team. */
  merit: number | null;
  /** The focused class where it does best, and the places at that budget. */
  focus?: { score: number | null; standing: Standing; places: number };
}

export interface PriceTally {
  matches: number;
  /** By trial. */
  marks: Record<number, Mark>;
  /** Best first. */
  best: Appraisal[];
  scouted?: Scouted;
}

export function mergePrices(into: { prices?: PriceTally }, other: PriceTally): void {
  const { matches = 0, marks = {}, best = [] } = into.prices ?? {};
  into.prices = {
    ...into.prices,
    ...other,
    matches: matches + other.matches,
    marks: { ...marks, ...other.marks },
    best: [...best, ...other.best]
      .sort((a, b) => b.merit - a.merit || a.trial - b.trial)
      .slice(0, KEPT_APPRAISALS),
  };
}
