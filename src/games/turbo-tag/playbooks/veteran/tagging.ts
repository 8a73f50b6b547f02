// Whom a player reaches for, without leaving its course.
import { isWithin } from '../../../../engine/geometry.js';
import { worthOfTag } from './bands.js';
import type { Mate, Pitch, Player } from './pitch.js';

/** A player within these metres of our goal expects the ball, once that is in this share of the field. */
const DANGER_METRES = 8.6;
const DANGER_SHARE = 0.67;
/** Below this part of a fair share, it needs the band more. */
const DESPERATE_SHARE = 0.6;

export function chooseTag(mate: Mate, pitch: Pitch): Player | null {
  const { body } = mate;
  const { ball, rules } = pitch;
  if (ball.phase === 'dead') return null;
  // The tag comes after everyone's next step, which may differ a little from its last.
  const range = rules.tagReach + body.topSpeed;
  const x = body.x + body.vx;
  const y = body.y + body.vy;
  let target: Player | null = null;
  let best = 0;
  for (const enemy of pitch.enemies) {
    const dx = enemy.x + enemy.vx - x;
    const dy = enemy.y + enemy.vy - y;
    const squared = dx * dx + dy * dy;
    if (squared > range * range || !body.mayTag(enemy)) continue;
    if (enemy === ball.holder || isAboutToCatch(enemy, pitch)) return enemy;
    const worth = savesTag(mate, pitch) ? 0 : worthOfTag(body, enemy, pitch) / (1 + squared);
    if (worth > best) {
      target = enemy;
      best = worth;
    }
  }
  return target;
}

/** Tags come after catches, so one in the tick of the catch takes the ball. */
function isAboutToCatch(enemy: Player, { ball, rules }: Pitch): boolean {
  if (enemy !== ball.receiver) return false;
  return isWithin(ball, enemy, Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy) + rules.catchReach);
}

/** A tag that is spent on a band, or missed, is not there when the ball comes. */
function savesTag({ body, duty }: Mate, { ball, isBandRush, fairShare, length }: Pitch): boolean {
  if (isBandRush || duty === 'hunting') return false;
  if (duty === 'pressing') return true;
  const isInDanger = body.x < DANGER_METRES && ball.x < DANGER_SHARE * length;
  return isInDanger && body.ownBands >= DESPERATE_SHARE * fairShare;
}
