// What the time and the score ask of the team.
import type { Pitch, Stance } from './pitch.js';

/** The ticks before full time in which bands come before the ball, under the usual points. */
const BAND_RUSH_TICKS = 720;
/** What a band and a stripped player are worth together under those points, in goals. */
const USUAL_BAND_STAKE = 4;
/** The last share of a match, and at most these ticks, in which the score changes the plan. */
const CLOSING_SHARE = 0.15;
const CLOSING_TICKS = 720;

export function ticksLeftInHalf({ half, ticksLeft, matchTicks }: Pitch): number {
  return half === 1 ? ticksLeft - matchTicks / 2 : ticksLeft;
}

/** Our lead if the match ended now, with the bonuses. */
function leadAtWhistle({ lead, mates, enemies, rules }: Pitch): number {
  let stripped = 0;
  let held = 0;
  for (const { body } of mates) {
    if (body.ownBands === 0) stripped--;
    held += body.stolenBands;
  }
  for (const enemy of enemies) {
    if (enemy.ownBands === 0) stripped++;
    held -= enemy.stolenBands;
  }
  return lead + stripped * rules.strippedBonusPoints + held * rules.heldBandBonusPoints;
}

export function stanceOf(pitch: Pitch): Stance {
  if (pitch.ticksLeft > Math.min(CLOSING_TICKS, CLOSING_SHARE * pitch.matchTicks)) return 'level';
  const lead = leadAtWhistle(pitch);
  if (lead < 0) return 'chasing';
  return lead > pitch.rules.goalPoints ? 'protecting' : 'level';
}

/**
 * A band that is stolen early is mostly stolen back, so it is who holds them at the end that counts.
 * The rush for them starts sooner the more they are worth against a goal.
 */
export function isBandRush({ ticksLeft, matchTicks, rules }: Pitch): boolean {
  const stake = rules.bandPoints + rules.heldBandBonusPoints + rules.strippedBonusPoints;
  if (rules.tagPercent === 0 || stake === 0) return false;
  if (rules.goalPoints === 0) return true;
  const usual = Math.min(BAND_RUSH_TICKS, CLOSING_SHARE * matchTicks);
  return ticksLeft * rules.goalPoints * USUAL_BAND_STAKE <= usual * stake;
}
