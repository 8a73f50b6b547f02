import { defineEvents } from '../../matches/replays/event.shapes.js';
import { SIDE } from '../../platform/shapes/enumeration.js';
import { EnumField, NumberField, TextField } from '../../platform/shapes/fields.js';
import { captureTheFlag, type FlagEvent } from './rules/index.js';

const target = TextField('The player that it happened to.');
const deed = {
  player: TextField('The player, such as `home-0`.'),
  side: EnumField('The side that the player is on now.', SIDE),
};
const place = { x: NumberField('Where, along the field.'), y: NumberField('Where, across it.') };

export const FLAG_EVENTS = defineEvents<FlagEvent>(captureTheFlag.id, {
  CAUGHT: {
    description: 'A player is caught: in enemy territory, or at home with the flag.',
    catcher: TextField('The player that caught it.'),
    target,
    side: EnumField("The catcher's side.", SIDE),
    ...place,
  },
  JAILED: {
    description: "A caught player arrives at the enemy's jail.",
    target,
    side: EnumField("The prisoner's side.", SIDE),
  },
  FREED: {
    description: 'A team-mate frees a jailed player.',
    rescuer: TextField('The player that freed it.'),
    target,
    side: EnumField('The side of both.', SIDE),
  },
  FLAG_FOUND: { description: "Under limited vision, a team first sees the enemy's flag.", ...deed },
  FLAG_TAKEN: { description: "A player picks up the enemy's flag.", ...deed },
  FLAG_DROPPED: {
    description: 'A carrier that was caught in enemy territory drops the flag.',
    ...deed,
    ...place,
  },
  FLAG_RETURNED: {
    description: 'A carrier was caught at home, and the flag goes back to its base.',
    ...deed,
  },
  FLAG_CAPTURED: { description: "A carrier brings the enemy's flag to its own base.", ...deed },
  TIRED: { description: 'A sprinter runs out of stamina.', ...deed },
  CHANGED_TEAM: { description: 'A turncoat joins the team that caught it.', ...deed },
  OUT_OF_BOUNDS: {
    description: 'A player that would leave the field is stopped at its edge.',
    ...deed,
    ...place,
  },
});
