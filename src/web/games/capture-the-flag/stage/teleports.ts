import type { Entity, Frame } from '../../../stage/moment.js';
import { entityIn, ofKind } from '../../../stage/reading.js';

/** A flag travels only in a player's hands. Any other move, such as back to its base, is a jump. */
export function jumpingFlags(before: Frame, after: Frame): string[] {
  const meet = (one: Entity, other: Entity): boolean => one.x === other.x && one.y === other.y;
  const isCarried = (flag: Entity): boolean =>
    ofKind(before, 'player').some(
      (player) => meet(player, flag) && meet(entityIn(after, player.id), entityIn(after, flag.id)),
    );
  return ofKind(before, 'flag')
    .filter((flag) => !isCarried(flag))
    .map(({ id }) => id);
}
