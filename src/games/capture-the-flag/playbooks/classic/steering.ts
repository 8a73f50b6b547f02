import { chooseDetour } from '../../rules/detours.js';
import { Route } from '../../rules/route.js';
import { strideOf } from '../../rules/stamina.js';
import type { Sight } from '../../rules/state.js';
import type { Mind } from './mind.js';

const route = new Route();

export function stand({ order }: Mind): void {
  order.dx = 0;
  order.dy = 0;
}

/** Heads for a place, round obstacles and its own flag. `swerve` bends the line to one side. */
export function runTo(mind: Mind, sight: Sight, x: number, y: number, swerve = 0): void {
  const { me, order } = mind;
  const zone = me.hasFlag || sight.guardZone.radius === 0 ? null : sight.guardZone;
  if (!route.aim(me, sight, zone, x, y, swerve)) {
    stand(mind);
    return;
  }
  const barrier = route.firstInTheWay(sight, zone);
  mind.detour = barrier
    ? route.goRound(
        sight,
        zone,
        barrier,
        chooseDetour(route, me, mind.detour, sight, barrier, zone),
      )
    : 0;
  route.writeStep(order, sight, strideOf(me, order.sprint, sight.rules));
}
