import type { Build } from '../../../engine/build-space.js';
import { MAX_GIVEN } from '../search-spec.js';
import type { Mix } from '../search-tally.js';
import type { ScoreTable } from './score-table.js';
import { solveTable, worstScore } from './solve-table.js';

/** A smaller share changes no score by more than half as much. */
const MIN_SHARE = 0.01;
const SHARE_STEPS = 1000;
/** In standard errors of a member's score: what a shorter mix may give away. */
const TOLERATED_ERRORS = 0.5;

/** The equilibrium among these builds, as the table has it. The largest share comes first. */
export function mixOf(table: ScoreTable, pool: readonly Build[], allowed = pool): Mix {
  const shares = solveTable(table.scores(allowed, pool));
  return allowed
    .map((build, place) => ({ build, share: shares[place]! }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
}

/**
 * The equilibrium without the members that only noise may have put there. From the smallest up, one
 * goes if the rest, shared out anew, hold up about as well against the whole pool.
 */
export function plainMixOf(table: ScoreTable, pool: readonly Build[]): Mix {
  const full = mixOf(table, pool);
  const error = full.reduce(
    (sum, { build, share }) => sum + share * table.against(build, full).error,
    0,
  );
  const holdsUp = (mix: Mix): boolean =>
    worstScore(
      table.scores(membersOf(mix), pool),
      mix.map(({ share }) => share),
    ) >=
    0.5 - TOLERATED_ERRORS * error;
  const without = (mix: Mix, dropped: Build): Mix =>
    mixOf(
      table,
      pool,
      membersOf(mix).filter((build) => build !== dropped),
    );

  let mix = full;
  for (const { build } of full.slice(1).reverse()) {
    if (mix.length === 1) break;
    const shorter = without(mix, build);
    if (holdsUp(shorter)) mix = shorter;
  }
  // No more than can be sent back as a search's opponents.
  while (mix.at(-1)!.share < MIN_SHARE || mix.length > MAX_GIVEN)
    mix = without(mix, mix.at(-1)!.build);
  return rounded(mix);
}

export function membersOf(mix: Mix): Build[] {
  return mix.map(({ build }) => build);
}

/** Rounds the running total, so that the shares still add up to one. */
function rounded(mix: Mix): Mix {
  let total = 0;
  return mix
    .map(({ build, share }) => {
      const before = Math.round(total * SHARE_STEPS);
      total += share;
      return { build, share: (Math.round(total * SHARE_STEPS) - before) / SHARE_STEPS };
    })
    .sort((a, b) => b.share - a.share);
}
