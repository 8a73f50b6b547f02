// What a program may order, and the same in the terms of the rules.
import { boolean, choice, number, object, type Given } from '../../../engine/input/fields.js';
import { POINT, WHOLE_SIDE, type AcceptedOrders } from '../../../engine/programs/seam.js';
import { sideKey, type Side } from '../../../engine/side.js';
import { ACTIVITIES, type Duel, type Order } from './state.js';

export const BATTLE_BOTS_ORDER = {
  face: object('The place to turn towards. Left out, the bot keeps its heading.', POINT, {
    optional: true,
  }),
  drive: number('The share of top speed: 1 is full ahead, and -1 full reverse. Left out, 0.', {
    optional: true,
    min: -1,
    max: 1,
  }),
  fire: boolean('Whether to fire if charged, in range and on target. Left out, true.', {
    optional: true,
  }),
  activity: choice('What the frames show it doing.', ACTIVITIES, { optional: true }),
};

export type PublicOrder = Given<typeof BATTLE_BOTS_ORDER>;

export function obey(
  duel: Duel,
  side: Side,
  accepted: AcceptedOrders<PublicOrder>,
  playbook: Order | null,
): Order | null {
  const given = accepted[WHOLE_SIDE];
  if (!given) return playbook;
  const { self, physics } = duel[sideKey(side)];
  const { face = self, drive = 0, fire = true, activity } = given;
  return {
    face: { x: face.x - self.x, y: face.y - self.y },
    drive: drive * (drive < 0 ? physics.reverseStep : physics.forwardStep),
    fire,
    activity,
  };
}
