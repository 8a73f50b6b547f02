import { ClassField } from '../../entrants/characters/character-class.shapes.js';
import { SideInput } from '../../entrants/sides/side.shapes.js';
import { defineEnum } from '../../platform/shapes/enumeration.js';
import { EnumField, IdField, NameField, ObjectField } from '../../platform/shapes/fields.js';
import { defineShape, Input, Output } from '../../platform/shapes/shape.js';
import { MAX_TEAM_SIZE, type Row } from './rules/index.js';

export interface MemberInput {
  class?: string | null;
  characterId?: string | null;
  name?: string | null;
  row?: Row | null;
}

export interface RpgRoster {
  members: MemberInput[];
}

const ROW = defineEnum<Row>('Row', 'Where a member stands in a formation.', {
  FRONT: 'Nearest the enemy.',
  MIDDLE: 'Behind the front.',
  BACK: 'Furthest from the enemy.',
});

const MEMBER_FIELDS = {
  class: ClassField({ optional: true }),
  characterId: IdField('A saved character, in place of `class`.', { optional: true }),
  name: NameField("Without one, it goes by its character's or its class's name.", {
    optional: true,
  }),
  row: EnumField('Counts under `rules.formation`.', ROW, { optional: true, default: 'FRONT' }),
};

const RpgMemberInput = defineShape(
  Input('RpgMemberInput', 'A member, by class or as a saved character.'),
  MEMBER_FIELDS,
);
const RpgMemberView = defineShape(Output('RpgMember', 'A member of a saved team.'), MEMBER_FIELDS);

const list = { min: 1, max: MAX_TEAM_SIZE };

@Input('RpgSideInput', 'An RPG side: saved (`id`), drawn (`random`) or given in place (`members`).')
export class RpgSideInput extends SideInput {
  @ObjectField('The members, in order.', RpgMemberInput, { optional: true, list })
  members?: MemberInput[];
}

@Input('RpgRosterInput', 'The roster of an RPG team.')
export class RpgRosterInput implements RpgRoster {
  @ObjectField('The members, in order.', RpgMemberInput, { list })
  members!: MemberInput[];
}

@Output('RpgRoster', 'The roster of an RPG team.')
export class RpgRosterView implements RpgRoster {
  @ObjectField('The members, in order.', RpgMemberView, { list: true })
  members!: MemberInput[];
}
