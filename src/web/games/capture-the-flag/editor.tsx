import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { PlayersFields } from '../../build/editing/players-fields.js';
import { Tally } from '../../build/editing/tally.js';
import { CheckField } from '../../components/fields.js';
import { words } from '../../format.js';
import type { FieldsProps, GameEditor } from '../editor.js';
import type { SideInput } from '../side-input.js';
import { teamStore } from '../team-store.js';
import cover from './cover.svg';

type Team = SideInput<'captureTheFlag'>;

export const captureTheFlagEditor: GameEditor<Team, Schemas['Game']> = {
  cover,
  loadKit: (catalogue) => catalogue,
  blank: { size: 8 },
  Fields: TeamFields,
  Summary: ({ value }) => summarise(value),
  store: teamStore('captureTheFlag'),
  mainRules: ['obstacles', 'stamina', 'turncoats', 'visionRadius'],
};

function TeamFields(props: FieldsProps<Team, Schemas['Game']>): VNode {
  return (
    <PlayersFields {...props} newPlayer={{ role: 'RAIDER' }} summarise={summarise}>
      {({ path, member, change }) => (
        <CheckField
          path={`${path}.sprinter`}
          label="Sprinter"
          value={member.sprinter ?? false}
          onChange={(sprinter) => change({ sprinter })}
        />
      )}
    </PlayersFields>
  );
}

function summarise({ players }: Team): VNode {
  return <Tally labels={(players ?? []).map(({ role }) => words(role))} />;
}
