// What a program may order, and the same in the terms of the rules.
import { choice, id, type Given } from '../../../engine/input/fields.js';
import { WHOLE_SIDE, type AcceptedOrders } from '../../../engine/programs/seam.js';
import type { Side } from '../../../engine/side.js';
import { ACTION_NAMES } from './abilities/catalogue.js';
import { CUSTOM_ACTIONS } from './custom/design.js';
import { rosterIndexOf } from './member-id.js';
import { ACTIVITIES, type Battle, type Character, type Order } from './state.js';

export const ORDERED_ACTIONS = [...ACTION_NAMES, ...CUSTOM_ACTIONS, 'REST'] as const;

export const RPG_ORDER = {
  action: choice(
    'What the actor does. The dice pick if it is left out or not legal.',
    ORDERED_ACTIONS,
    { optional: true },
  ),
  target: id("One of the action's `targets`. The dice pick if it is left out or not legal.", {
    optional: true,
  }),
  activity: choice('What the frames show the actor doing.', ACTIVITIES, { optional: true }),
};

export type PublicOrder = Given<typeof RPG_ORDER>;

export function obey(
  battle: Battle,
  _side: Side,
  accepted: AcceptedOrders<PublicOrder>,
  playbook: Order | null,
): Order | null {
  const given = accepted[WHOLE_SIDE];
  if (!given) return playbook;
  const target = given.target === undefined ? undefined : memberWith(given.target, battle);
  return { action: given.action, target, activity: given.activity };
}

function memberWith(id: string, { home, away }: Battle): Character | undefined {
  return (id[0] === 'h' ? home : away).members[rosterIndexOf(id)];
}
