/** Spearman's: 1 if both lists put their items in the same order. Ties share their mean rank. */
export function rankCorrelation(one: readonly number[], other: readonly number[]): number {
  const [a, b] = [centredRanks(one), centredRanks(other)];
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

function centredRanks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map(
    (value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - (values.length - 1)) / 2,
  );
}

function dot(one: readonly number[], other: readonly number[]): number {
  return one.reduce((sum, value, place) => sum + value * other[place]!, 0);
}
