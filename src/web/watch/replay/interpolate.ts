import { mix } from '../../numbers.js';
import type { Frame } from '../../stage/moment.js';

/**
 * The earlier frame, with each entity moved and turned a share of the way to the later one.
 * Those that teleport stay where they are, and so jump when the later frame is due.
 */
export function interpolate(
  before: Frame,
  after: Frame,
  share: number,
  teleporting: readonly string[] = [],
): Frame {
  const targets = new Map(after.entities.map((entity) => [entity.id, entity]));
  const entities = before.entities.map((entity) => {
    const target = targets.get(entity.id);
    if (!target || teleporting.includes(entity.id)) return entity;
    return {
      ...entity,
      x: mix(entity.x, target.x, share),
      y: mix(entity.y, target.y, share),
      heading: entity.heading + shortestTurn(entity.heading, target.heading) * share,
    };
  });
  return { ...before, entities };
}

/** In degrees, from −180 to 180. */
function shortestTurn(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360);
}
