import { ROSTER_FIELDS, type BotRoster } from '../../games/battle-bots/roster.js';
import { TACTIC_NAMES, type TacticName } from '../../games/battle-bots/rules/tactics.js';
import {
  ChoiceField,
  ColorField,
  IdField,
  IntField,
  NameField,
  ObjectField,
} from '../../platform/shapes/fields.js';
import { Arguments, defineClass, Input, InputBase, Output } from '../../platform/shapes/shape.js';
import { RecordView } from '../records/record.shapes.js';
import { SavedFilter, SavedView } from '../saved/saved.shapes.js';
import { ChassisView, WeaponView } from './part.shapes.js';

const optional = { optional: true };
const COLOR = 'A colour to draw it in: a CSS name, or hex.';

const BotRosterInput = defineClass<BotRoster>(InputBase(), ROSTER_FIELDS);

@Input('CreateBotInput', 'A new bot. A part that is left out is the default one.')
export class CreateBotInput extends BotRosterInput {
  @NameField('Its name.') name!: string;
  @ColorField(COLOR, optional) color?: string;
}

@Input('UpdateBotInput', 'Changes to a bot. What is left out stays, and no other bot is affected.')
export class UpdateBotInput extends BotRosterInput {
  @NameField('A new name.', optional) name?: string;
  @ColorField(`${COLOR} Null removes it.`, { clearable: true }) color?: string | null;
}

@Arguments()
export class BotFilter extends SavedFilter {
  @IdField('Only bots with this chassis.', optional) chassisId?: string;
  @IdField('Only bots with this weapon.', optional) weaponId?: string;
}

@Output('Bot', 'A saved BattleBot.')
export class BotView extends SavedView {
  @ColorField(COLOR, optional) color!: string | null;
  @ChoiceField('How it drives.', TACTIC_NAMES) tactic!: TacticName;
  @ObjectField('Its chassis.', ChassisView) chassis!: ChassisView;
  @ObjectField('Its weapon.', WeaponView) weapon!: WeaponView;
  @IntField('The points that its parts cost together.') points!: number;
  @ObjectField('How it has fared.', RecordView) record!: RecordView;
  @IntField('The duels that it has won.') victories!: number;
  @IntField('The duels that it has lost.') defeats!: number;
}
