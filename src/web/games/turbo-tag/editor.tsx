import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import type { SideOf } from '../../api/sides.js';
import { NumberField } from '../../components/fields.js';
import type { FieldsProps, GameEditor, SummaryProps } from '../../editor/game-editor.js';
import type { MemberProps } from '../../editor/member-list.js';
import { PlayersFields } from '../../editor/players-fields.js';
import { teamStore } from '../../editor/team-store.js';
import { words } from '../../format.js';
import './editor.css';

type Team = SideOf<'turboTag'>;
type Player = Schemas['TurboTagPlayerInput'];
type AttributeName = Exclude<keyof Player, 'name' | 'role'>;

export const turboTagEditor: GameEditor<Team, Schemas['Game']> = {
  loadKit: (catalogue) => catalogue,
  blank: { size: 5 },
  Fields: TeamFields,
  Summary: TeamSummary,
  store: teamStore(
    'turboTag',
    'team,role,speed,agility,throwing\nComets,striker,4,4,7\n,hunter,7,6,2',
  ),
  mainRules: ['halfSeconds'],
};

function TeamFields(props: FieldsProps<Team, Schemas['Game']>): VNode {
  const { kit, rules } = props;
  const budget =
    rules?.attributeBudget ?? kit.rules.find(({ name }) => name === 'attributeBudget')?.default;
  return (
    <PlayersFields<Player> {...props} newPlayer={{ role: 'STRIKER' }} Summary={TeamSummary}>
      {(player) => <Attributes {...player} attributes={kit.attributes} budget={Number(budget)} />}
    </PlayersFields>
  );
}

interface AttributesProps extends MemberProps<Player> {
  attributes: readonly Schemas['GameAttribute'][];
  budget: number;
}

function Attributes({ path, member, change, attributes, budget }: AttributesProps): VNode {
  const given = (name: string): number | undefined => member[name as AttributeName] ?? undefined;
  const total = attributes.reduce((sum, one) => sum + (given(one.name) ?? one.default), 0);
  return (
    <div class="player-numbers">
      {attributes.map(({ name, min, max, default: usual }) => (
        <NumberField
          key={name}
          path={`${path}.${name}`}
          label={words(name)}
          {...{ min, max }}
          placeholder={usual}
          value={given(name)}
          onChange={(value) => change({ [name]: value })}
        />
      ))}
      <span class={`number ${total > budget ? 'fault' : 'muted'}`}>{`${total} of ${budget}`}</span>
    </div>
  );
}

function TeamSummary({ kit, value }: SummaryProps<Team, Schemas['Game']>): VNode {
  return (
    <table class="player-table">
      <thead>
        <tr>
          {['player', ...kit.attributes.map(({ name }) => name)].map((heading) => (
            <th key={heading} scope="col">
              {words(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {value.players?.map((player, index) => (
          <tr key={index}>
            <td>
              <bdi>{player.name}</bdi>{' '}
              <span class={player.name ? 'muted' : undefined}>{words(player.role ?? '')}</span>
            </td>
            {kit.attributes.map(({ name, default: usual }) => (
              <td key={name}>{player[name as AttributeName] ?? usual}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
