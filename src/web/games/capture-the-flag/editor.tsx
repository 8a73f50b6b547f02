import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import type { SideOf } from '../../api/sides.js';
import { CheckField } from '../../components/fields.js';
import type { FieldsProps, GameEditor, SummaryProps } from '../../editor/game-editor.js';
import { PlayersFields } from '../../editor/players-fields.js';
import { teamStore } from '../../editor/team-store.js';
import { counted, words } from '../../format.js';
import './editor.css';

type Team = SideOf<'captureTheFlag'>;

export const captureTheFlagEditor: GameEditor<Team, Schemas['Game']> = {
  loadKit: (catalogue) => catalogue,
  // As large as a random enemy that is shown first.
  blank: { size: 10 },
  Fields: TeamFields,
  Summary: TeamSummary,
  store: teamStore(
    'captureTheFlag',
    'team,player,role,sprinter\nRavens,Cat,raider,yes\n,Owl,catcher,no',
  ),
  mainRules: ['obstacles', 'stamina', 'turncoats', 'visionRadius'],
  caveat: ({ drill }) => (drill ? 'A drill counts for no record.' : undefined),
};

function TeamFields(props: FieldsProps<Team, Schemas['Game']>): VNode {
  return (
    <PlayersFields {...props} newPlayer={{ role: 'RAIDER' }} Summary={TeamSummary}>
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

function TeamSummary({ kit, value }: SummaryProps<Team, Schemas['Game']>): VNode {
  const players = value.players ?? [];
  const roles = kit.roles
    .map(({ name }) => ({ name, times: players.filter(({ role }) => role === name).length }))
    .filter(({ times }) => times > 0);
  return (
    <ul class="role-tally">
      <li>{counted(players.length, 'player')}</li>
      {roles.map(({ name, times }) => (
        <li key={name}>{times > 1 ? `${words(name)} ×${times}` : words(name)}</li>
      ))}
    </ul>
  );
}
