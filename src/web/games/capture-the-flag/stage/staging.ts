import './stage.css';
import type { Entity, Frame } from '../../../watch/replay/types.js';
import { entityIn, ofKind } from '../../../watch/stage/reading.js';
import type { Staging } from '../../../watch/stage/staging.js';
import { FlagDetails } from './details.js';
import { FlagField } from './field.js';

export const CAPTURE_THE_FLAG_STAGING: Staging = {
  Stage: FlagField,
  Details: FlagDetails,
  keyTypes: ['FLAG_TAKEN', 'FLAG_DROPPED', 'FLAG_RETURNED', 'FLAG_CAPTURED', 'CHANGED_TEAM'],
  minorTypes: ['TIRED', 'JAILED'],
  scoreLabel: 'Captures',
  teleports: (before, after) =>
    ofKind(before, 'flag')
      .filter((flag) => !travelsWithPlayer(flag, before, after))
      .map(({ id }) => id),
};

/** Any other way that a flag moves, such as back to its base, takes no time. */
function travelsWithPlayer(flag: Entity, before: Frame, after: Frame): boolean {
  const meet = (one: Entity, other: Entity): boolean => one.x === other.x && one.y === other.y;
  return ofKind(before, 'player').some(
    (player) => meet(player, flag) && meet(entityIn(after, player.id), entityIn(after, flag.id)),
  );
}
