import { boolean, choice, color, id, integer, name, object } from '../../engine/input/fields.js';
import { PLAYBOOK } from '../../engine/playbooks.js';
import { ROSTER_FIELDS } from '../../games/battle-bots/roster.js';
import { TACTIC_NAMES } from '../../games/battle-bots/rules/tactics.js';
import { Arguments, complete, given, Input, Output } from '../../platform/shapes/shape.js';
import { RecordView } from '../records/record.shapes.js';
import { FIRST_PLAYBOOK, NEW_PLAYBOOK } from '../saved/saved-playbook.js';
import { NEW_PROGRAM_ID, PROGRAM_ID } from '../saved/saved-program.js';
import {
  CHANGED_SAVED_FIELDS,
  NEW_SAVED_FIELDS,
  SavedFilter,
  SavedView,
} from '../saved/saved.shapes.js';
import { ChassisView, WeaponView } from './part.shapes.js';

const COLOR = 'A colour to draw it in: a CSS name, or hex.';

@Input('CreateBotInput', 'A new bot. A part that is left out is the default one.')
export class CreateBotInput extends given({
  ...ROSTER_FIELDS,
  name: name('Its name.'),
  color: color(COLOR, { optional: true }),
  ...PROGRAM_ID,
  ...FIRST_PLAYBOOK,
  ...NEW_SAVED_FIELDS,
}) {}

@Input('UpdateBotInput', 'Changes to a bot. What is left out stays, and no other bot is affected.')
export class UpdateBotInput extends given({
  ...ROSTER_FIELDS,
  name: name('A new name.', { optional: true }),
  color: color(`${COLOR} Null removes it.`, { clearable: true }),
  ...NEW_PROGRAM_ID,
  ...NEW_PLAYBOOK,
  ...CHANGED_SAVED_FIELDS,
  ownChassis: boolean('True swaps a chassis that is shared, or saved by itself, for a copy.', {
    optional: true,
  }),
  ownWeapon: boolean('True swaps a weapon that is shared, or saved by itself, for a copy.', {
    optional: true,
  }),
}) {}

@Arguments()
export class BotFilter extends given({
  ...SavedFilter.fields,
  chassisId: id('Only bots with this chassis.', { optional: true }),
  weaponId: id('Only bots with this weapon.', { optional: true }),
}) {}

@Output('Bot', 'A saved BattleBot.')
export class BotView extends complete({
  ...SavedView.fields,
  color: color(COLOR, { optional: true }),
  tactic: choice('How it drives.', TACTIC_NAMES),
  ...PROGRAM_ID,
  ...PLAYBOOK,
  chassis: object('Its chassis.', ChassisView),
  weapon: object('Its weapon.', WeaponView),
  points: integer('The points that its parts cost together.'),
  record: object('How it has fared.', RecordView),
  victories: integer('The duels that it has won.'),
  defeats: integer('The duels that it has lost.'),
}) {}
