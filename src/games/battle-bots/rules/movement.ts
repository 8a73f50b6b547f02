import { clamp, distance, givesDirection, TOLERANCE } from '../../../engine/geometry.js';
import { dot, type Combatant, type Duel, type Order } from './state.js';

/** Turns the shorter way towards the wanted direction, as far as one tick allows. */
export function turn({ self: { facing }, physics }: Combatant, { face }: Order): void {
  const length = Math.sqrt(dot(face, face));
  if (!givesDirection(length)) return;
  if (dot(facing, face) >= physics.turn.x * length) {
    facing.x = face.x / length;
    facing.y = face.y / length;
    return;
  }
  const { x, y } = facing;
  const sine = x * face.y >= y * face.x ? physics.turn.y : -physics.turn.y;
  facing.x = x * physics.turn.x - y * sine;
  facing.y = y * physics.turn.x + x * sine;
}

/** Both drive at once. If they would overlap, neither has the right of way, and both stay. */
export function drive({ home, away }: Duel, homeOrder: Order, awayOrder: Order): void {
  plot(home, homeOrder);
  plot(away, awayOrder);
  const contact = home.self.radius + away.self.radius;
  if (distance(home.destination, away.destination) < contact - TOLERANCE) {
    home.self.drive = away.self.drive = 0;
    return;
  }
  arrive(home, homeOrder);
  arrive(away, awayOrder);
}

/** Brings each bot's sight of the other up to date. */
export function measure({ home, away }: Duel): void {
  const apart = distance(home.self, away.self);
  home.gap = away.gap = apart - (home.self.radius + away.self.radius);
  home.bearing.x = (away.self.x - home.self.x) / apart;
  home.bearing.y = (away.self.y - home.self.y) / apart;
  away.bearing.x = -home.bearing.x;
  away.bearing.y = -home.bearing.y;
}

/** A bot that meets a wall slides along it. */
function plot({ self, physics, destination }: Combatant, order: Order): void {
  // An order of NaN drives nowhere.
  const step = clamp(order.drive || 0, -physics.reverseStep, physics.forwardStep);
  const farthest = physics.arenaSize - self.radius;
  destination.x = clamp(self.x + self.facing.x * step, self.radius, farthest);
  destination.y = clamp(self.y + self.facing.y * step, self.radius, farthest);
}

function arrive({ self, destination }: Combatant, order: Order): void {
  const driven = distance(self, destination);
  self.drive = order.drive < 0 ? -driven : driven;
  self.distanceDriven += driven;
  self.x = destination.x;
  self.y = destination.y;
}
