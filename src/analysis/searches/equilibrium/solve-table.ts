import { solve } from 'yalps';

/**
 * Tables are full of ties: sure wins, twins, and a half down the diagonal. On those the simplex
 * method can circle for ever, since yalps has no rule against it. So each limit is moved by up to
 * this much, which breaks the ties, and by more if the answer then fails its check.
 */
const NUDGES = [1e-6, 1e-5, 1e-4, 1e-3];
/** Keeps every coefficient positive, so that the search starts from a feasible point. */
const CEILING = 2;

/** `scores[row][column]` is the row's score against the column, from 0 to 1. */
export type Scores = readonly (readonly number[])[];

/**
 * The rows' shares that do best against the column that suits them least. Where the columns are the
 * rows, that is an equilibrium: no column scores over a half against it.
 */
export function solveTable(scores: Scores): number[] {
  for (const nudge of NUDGES) {
    const shares = attempt(scores, nudge);
    if (shares) return shares;
  }
  throw new Error(`A table of ${scores.length} builds could not be solved.`);
}

/** What the rows score with these shares against the column that suits them least. */
export function worstScore(scores: Scores, shares: readonly number[]): number {
  const against = scores[0]!.map((_score, column) =>
    shares.reduce((sum, share, row) => sum + share * scores[row]![column]!, 0),
  );
  return Math.min(...against);
}

/** The most weight on the rows that loses at most 1 to each column. Shares are its proportions. */
function attempt(scores: Scores, nudge: number): number[] | null {
  const columns = scores[0]!.length;
  const { status, result, variables } = solve<number, number | 'weight'>({
    direction: 'maximize',
    objective: 'weight',
    constraints: scores[0]!.map((_score, column) => [
      column,
      { max: 1 + (nudge * column) / columns },
    ]),
    variables: scores.map((row, place) => [
      place,
      [['weight', 1], ...row.map((score, column) => [column, CEILING - score] as const)],
    ]),
  });
  if (status !== 'optimal') return null;
  const weights = new Map(variables);
  const total = variables.reduce((sum, [, weight]) => sum + weight, 0);
  const shares = scores.map((_row, place) => (weights.get(place) ?? 0) / total);
  return worstScore(scores, shares) >= CEILING - 1 / result - 10 * nudge ? shares : null;
}
