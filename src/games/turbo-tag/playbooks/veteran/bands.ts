// Which bands are worth taking.
import type { Pitch, Player } from './pitch.js';

/** With this few ticks left, a band that is spared for a team-mate would not be fetched. */
const LAST_GRAB_TICKS = 24;
/** Shares of a fair share: what everyone needs, and when it has enough with none to spare, or with some. */
const NEEDED_SHARE = 0.55;
const CONTENT_SHARE = 0.75;
const SATED_SHARE = 1.3;

/** What any band adds to the score, if it is kept. */
export function worthOfBand({ rules }: Pitch): number {
  return rules.bandPoints + rules.heldBandBonusPoints;
}

export function hasBands({ ownBands, stolenBands }: Player): boolean {
  return ownBands + stolenBands > 0;
}

/** The points that a tag on this enemy is worth, with a part of the bonus that it brings nearer. */
export function worthOfTag(me: Player, enemy: Player, pitch: Pitch): number {
  if (!hasBands(enemy) || (enemy.stolenBands > 0 && wouldHoard(me, pitch))) return 0;
  const stepsFromBonus = enemy.stolenBands > 0 ? me.ownBands + 1 : enemy.ownBands;
  return worthOfBand(pitch) + pitch.rules.strippedBonusPoints / (stepsFromBonus * stepsFromBonus);
}

/**
 * Team-mates cannot hand bands over. So one who has enough leaves our colour with the enemy, where
 * those who are short can still win it back.
 */
function wouldHoard(me: Player, { fairShare, ticksLeft, hasSpareBands, rules }: Pitch): boolean {
  if (ticksLeft <= LAST_GRAB_TICKS || rules.strippedBonusPoints === 0) return false;
  return me.ownBands >= fairShare * (hasSpareBands ? SATED_SHARE : CONTENT_SHARE);
}

/** Whether the enemy holds more of our colour than our poorest need. */
export function hasSpareBands({ mates, enemies, fairShare }: Pitch): boolean {
  let spare = 0;
  for (const enemy of enemies) spare += enemy.stolenBands;
  for (const { body } of mates) spare -= Math.max(0, NEEDED_SHARE * fairShare - body.ownBands);
  return spare > 0;
}
