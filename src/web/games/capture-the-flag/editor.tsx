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

/** As large as a random enemy that is shown first. */
const USUAL_SIZE = 10;

export const captureTheFlagEditor: GameEditor<Team, Schemas['Game']> = {
  loadKit: (catalogue) => catalogue,
  blank: { size: USUAL_SIZE },
  blankUnder: ({ maxTeamSize }) => ({
    size: Math.min(USUAL_SIZE, Number(maxTeamSize ?? USUAL_SIZE)),
  }),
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
  const { kit, rules, value, speltOut } = props;
  const limitOf = (name: string): number | undefined => {
    const limit = rules?.[name];
    const usual = kit.rules.find((rule) => rule.name === name)?.default;
    return typeof limit === 'number' && limit !== usual ? limit : undefined;
  };
  const mostPlayers = limitOf('maxTeamSize');
  // Without stamina nobody sprints, so the mark is free.
  const mostSprinters = rules?.stamina ? limitOf('maxSprinters') : undefined;
  const players = value.players ?? speltOut?.side.players ?? [];
  const sprinters = players.filter(({ sprinter }) => sprinter).length;
  const tallies = [
    mostPlayers !== undefined &&
      `${value.size ?? players.length} of at most ${mostPlayers} players`,
    mostSprinters !== undefined && `${sprinters} of at most ${counted(mostSprinters, 'sprinter')}`,
  ].filter(Boolean);
  return (
    <>
      {tallies.length > 0 && (
        <p class="note" role="status">
          {tallies.join(' · ')}
        </p>
      )}
      <PlayersFields
        {...props}
        most={mostPlayers}
        newPlayer={{ role: 'RAIDER' }}
        Summary={TeamSummary}
      >
        {({ path, member, change }) => (
          <CheckField
            path={`${path}.sprinter`}
            label="Sprinter"
            value={member.sprinter ?? false}
            onChange={(sprinter) => change({ sprinter })}
          />
        )}
      </PlayersFields>
    </>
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
