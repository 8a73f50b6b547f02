import { clamp, distance, distanceToSegment, isWithin } from '../../../../engine/geometry.js';
import { throwSpeedOf } from '../attributes.js';
import { DEFAULT_ATTRIBUTE } from '../rules.js';
import type { Intent, Player } from '../state.js';
import { PASS_POWER } from '../throwing.js';
import { goTo, nearest, SPRINT, tagInPassing } from './moves.js';
import type { Behaviour, Seen, Sight } from './sight.js';

export interface CarryingStyle {
  /** Metres from goal at which it shoots when it is closed down. Left alone, it goes in closer. */
  shootingRange: number;
  /** The ticks for which it runs with the ball before it looks for a pass unpressed. */
  patienceTicks: number;
  /** The metres that such a pass has to gain. Under pressure, it will even pass backwards. */
  leastGain: number;
}

/** The ticks that a player takes to get a ball under control. */
const SETTLING_TICKS = 4;
/** The rest are metres. */
const POINT_BLANK = 4;
const PRESSURE = 3;
const GOALMOUTH = 2;
const RANGE_PER_POINT = 0.3;
const SWERVE_RANGE = 6;
const SHORTEST_PASS = 4;
/** A pass has the range of this many ticks of flight. */
const PASS_TICKS = 5;

/** Runs at goal, and shoots or passes as its style has it. */
export function carrying({ shootingRange, patienceTicks, leastGain }: CarryingStyle): Behaviour {
  return (self, sight, intent) => {
    const rival = nearest(self, sight.rivals.players);
    dribble(self, rival, sight, intent);
    tagInPassing(self, sight, intent);
    const heldTicks = sight.tick - sight.ball.sinceTick;
    if (heldTicks < SETTLING_TICKS && !isInGoalmouth(self, sight)) return;

    const isPressed = distance(self, rival) < PRESSURE;
    const range = isPressed
      ? shootingRange + (self.throwing - DEFAULT_ATTRIBUTE) * RANGE_PER_POINT
      : POINT_BLANK;
    if (distance(self, sight.rivals.goal) <= Math.max(POINT_BLANK, range)) shoot(sight, intent);
    else if (isPressed) pass(self, sight, intent, Math.min(leastGain, -2));
    else if (heldTicks > patienceTicks) pass(self, sight, intent, leastGain);
  };
}

/** A holder who is tagged here all but concedes a goal, so it does not wait to settle. */
function isInGoalmouth(self: Seen, { own }: Sight): boolean {
  return isWithin(self, own.goal, GOALMOUTH);
}

function dribble(self: Seen, rival: Seen, { rivals, own }: Sight, intent: Intent): void {
  const { goal } = rivals;
  const way = Math.max(1, distance(self, goal));
  const dx = (goal.x - self.x) / way;
  const dy = (goal.y - self.y) / way;
  const isAhead = (rival.x - self.x) * dx + (rival.y - self.y) * dy > 0;
  const urgency = isAhead ? Math.max(0, 1 - distance(self, rival) / SWERVE_RANGE) : 0;
  const offset = (rival.y - self.y) * dx - (rival.x - self.x) * dy;
  const swerve = -2 * urgency * (Math.sign(offset) || own.direction);
  const x = self.x + (dx - dy * swerve) * SWERVE_RANGE;
  const y = self.y + (dy + dx * swerve) * SWERVE_RANGE;
  goTo(intent, 'carrying', x, y, SPRINT);
}

/** Aims inside the post that is further from whoever guards the goal. */
function shoot({ rivals, own, rules }: Sight, intent: Intent): void {
  const guard = nearest(rivals.goal, rivals.players);
  intent.activity = 'shooting';
  intent.throws = true;
  intent.receiver = null;
  intent.aim.x = rivals.goal.x;
  intent.aim.y = -(Math.sign(guard.y) || own.direction) * rules.goalWidth * 0.25;
}

/** Passes to the best-placed team-mate, if that is worth more than `leastWorth`. */
function pass(self: Seen, sight: Sight, intent: Intent, leastWorth: number): void {
  const speed = throwSpeedOf(self, sight.rules) * PASS_POWER;
  let receiver: Player | null = null;
  let best = leastWorth;
  for (const mate of sight.own.players) {
    const length = distance(self, mate);
    if (length < SHORTEST_PASS || length > speed * PASS_TICKS) continue;
    const worth = worthOfPass(self, mate, sight);
    if (worth > best) {
      receiver = mate;
      best = worth;
    }
  }
  if (!receiver) return;
  const lead = distance(self, receiver) / speed / 2;
  intent.activity = 'passing';
  intent.throws = true;
  intent.receiver = receiver;
  intent.aim.x = receiver.x + receiver.vx * lead;
  intent.aim.y = receiver.y + receiver.vy * lead;
}

/** The metres that a pass gains, less a price for opponents near its line. */
function worthOfPass(self: Seen, mate: Seen, { rivals }: Sight): number {
  let clearance = Infinity;
  for (const rival of rivals.players) {
    const isAhead =
      (rival.x - self.x) * (mate.x - self.x) + (rival.y - self.y) * (mate.y - self.y) > 0;
    if (isAhead) clearance = Math.min(clearance, distanceToSegment(self, mate, rival));
  }
  const gain = distance(self, rivals.goal) - distance(mate, rivals.goal);
  return gain - 4 * clamp(2 - clearance, 0, 2);
}
