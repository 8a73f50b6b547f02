import type { Build } from '../../../engine/build-space.js';
import { everyPair } from '../meetings.js';
import type { Mix, Step } from '../search-tally.js';
import type { ScoreTable } from './score-table.js';

/** A build this many standard errors short of a half against the mix may still belong in it. */
const DOUBT = 2.5;
/** The weight that all contenders share alike, since the next mix may be made of others. */
const EVEN_WEIGHT = 0.25;
/** Each series is stored, so a pair waits until it is owed this share of what it has had. */
const MIN_GROWTH = 0.25;
const HALVINGS = 20;

/**
 * Spends about so many seeds on the pairs that decide the mix: those of builds that may belong in
 * it, and most on a large share and on a close contest.
 */
export function* sharpen(
  table: ScoreTable,
  pool: readonly Build[],
  mix: Mix,
  seeds: number,
): Step<void> {
  const shares = new Map(mix.map(({ build, share }) => [build, share]));
  const contenders = pool.filter((build) => {
    const { score, error } = table.against(build, mix);
    return shares.has(build) || score + DOUBT * error >= 0.5;
  });
  const weightOf = (build: Build): number =>
    (1 - EVEN_WEIGHT) * (shares.get(build) ?? 0) + EVEN_WEIGHT / contenders.length;
  const pairs = everyPair(contenders).map((builds) => ({
    builds,
    weight: (weightOf(builds[0]) + weightOf(builds[1])) * table.spread(...builds),
    played: table.seeds(...builds),
  }));
  if (pairs.length === 0) return;

  // Each pair is brought up to its weight times one level: the highest that the seeds pay for.
  const owedAt = (level: number, { weight, played }: (typeof pairs)[number]): number => {
    const owed = Math.floor(level * weight) - played;
    return owed > MIN_GROWTH * played ? owed : 0;
  };
  let low = 0;
  let high = pairs.reduce(
    (least, { weight, played }) => Math.min(least, (2 * played + seeds + 1) / weight),
    Infinity,
  );
  for (let halving = 0; halving < HALVINGS; halving++) {
    const level = (low + high) / 2;
    if (pairs.reduce((sum, pair) => sum + owedAt(level, pair), 0) > seeds) high = level;
    else low = level;
  }
  yield* table.play(
    pairs
      .map((pair) => ({ builds: pair.builds, seeds: owedAt(low, pair) }))
      .filter((fixture) => fixture.seeds > 0),
  );
}
