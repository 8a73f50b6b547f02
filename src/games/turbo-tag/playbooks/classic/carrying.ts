import { clamp, distance, distanceToSegment, isWithin } from '../../../../engine/geometry.js';
import { throwSpeedOf } from '../../rules/attributes.js';
import { DEFAULT_ATTRIBUTE, PASS_POWER } from '../../rules/constants.js';
import type { Order, SeenPlayer, Sight } from '../../rules/state.js';
import { goTo, nearest, SPRINT, tagInPassing, type Behaviour } from './moves.js';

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
  return (self, sight, order) => {
    const rival = nearest(self, sight.rivals.players);
    dribble(self, rival, sight, order);
    tagInPassing(self, sight, order);
    const heldTicks = sight.tick - sight.ball.sinceTick;
    if (heldTicks < SETTLING_TICKS && !isInGoalmouth(self, sight)) return;

    const isPressed = distance(self, rival) < PRESSURE;
    const range = isPressed
      ? shootingRange + (self.throwing - DEFAULT_ATTRIBUTE) * RANGE_PER_POINT
      : POINT_BLANK;
    if (distance(self, sight.rivals.goal) <= Math.max(POINT_BLANK, range)) shoot(sight, order);
    else if (isPressed) pass(self, sight, order, Math.min(leastGain, -2));
    else if (heldTicks > patienceTicks) pass(self, sight, order, leastGain);
  };
}

/** A holder who is tagged here all but concedes a goal, so it does not wait to settle. */
function isInGoalmouth(self: SeenPlayer, { own }: Sight): boolean {
  return isWithin(self, own.goal, GOALMOUTH);
}

function dribble(self: SeenPlayer, rival: SeenPlayer, { rivals, own }: Sight, order: Order): void {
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
  goTo(order, 'carrying', x, y, SPRINT);
}

/** Aims inside the post that is further from whoever guards the goal. */
function shoot({ rivals, own, rules }: Sight, order: Order): void {
  const guard = nearest(rivals.goal, rivals.players);
  order.activity = 'shooting';
  order.throws = true;
  order.receiver = null;
  order.aim.x = rivals.goal.x;
  order.aim.y = -(Math.sign(guard.y) || own.direction) * rules.goalWidth * 0.25;
}

/** Passes to the best-placed team-mate, if that is worth more than `leastWorth`. */
function pass(self: SeenPlayer, sight: Sight, order: Order, leastWorth: number): void {
  const speed = throwSpeedOf(self, sight.rules) * PASS_POWER;
  let receiver: SeenPlayer | null = null;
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
  order.activity = 'passing';
  order.throws = true;
  order.receiver = receiver;
  order.aim.x = receiver.x + receiver.vx * lead;
  order.aim.y = receiver.y + receiver.vy * lead;
}

/** The metres that a pass gains, less a price for opponents near its line. */
function worthOfPass(self: SeenPlayer, mate: SeenPlayer, { rivals }: Sight): number {
  let clearance = Infinity;
  for (const rival of rivals.players) {
    const isAhead =
      (rival.x - self.x) * (mate.x - self.x) + (rival.y - self.y) * (mate.y - self.y) > 0;
    if (isAhead) clearance = Math.min(clearance, distanceToSegment(self, mate, rival));
  }
  const gain = distance(self, rivals.goal) - distance(mate, rivals.goal);
  return gain - 4 * clamp(2 - clearance, 0, 2);
}
