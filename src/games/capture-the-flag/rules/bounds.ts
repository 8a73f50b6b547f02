import type { Point } from '../../../engine/geometry.js';
import type { FlagRules } from './rules.js';

/** A move that would take an entity off the field. */
export class EntityOutOfBoundsError extends Error {
  override readonly name = 'EntityOutOfBoundsError';

  constructor(entityId: string, { x, y }: Point) {
    super(`${entityId} would leave the field, at (${x}, ${y}).`);
  }
}

export function isOnField(x: number, y: number, rules: FlagRules): boolean {
  return x >= 0 && x <= rules.fieldWidth && y >= 0 && y <= rules.fieldHeight;
}

export function requireOnField(entityId: string, place: Point, rules: FlagRules): void {
  if (!isOnField(place.x, place.y, rules)) throw new EntityOutOfBoundsError(entityId, place);
}
