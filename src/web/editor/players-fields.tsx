import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { NumberField, SelectField } from '../components/fields.js';
import { words } from '../format.js';
import type { FieldsProps, SummaryProps } from './game-editor.js';
import { Glossary } from './glossary.js';
import { MemberList, type MemberProps } from './member-list.js';

interface AnyPlayer {
  name?: string | null;
  role?: string | null;
}

/** A team that is given by its size, or player by player. */
interface Roster<Player> {
  size?: number | null;
  players?: Player[] | null;
}

interface PlayersFieldsProps<Player> extends FieldsProps<Roster<Player>, Schemas['Game']> {
  newPlayer: Player;
  /** The most players that the rules allow, where they set a limit. */
  most?: number;
  /** Shows the players that a size stands for. */
  Summary: FunctionComponent<SummaryProps<Roster<Player>, Schemas['Game']>>;
  /** A player's fields besides its name and role. */
  children: (props: MemberProps<Player>) => ComponentChildren;
}

export function PlayersFields<Player extends AnyPlayer>(props: PlayersFieldsProps<Player>): VNode {
  const { kit, path, value, onChange, newPlayer, most = Infinity, children } = props;
  const { players, ...rest } = value;
  if (!players) return <SizeFields {...props} />;
  const isFull = players.length >= most;
  const roles = kit.roles.map(({ name }) => ({ value: name, label: words(name) }));
  return (
    <>
      <MemberList
        path={`${path}.players`}
        noun="Player"
        value={players}
        onChange={(changed) => onChange({ ...rest, players: changed })}
        nameOf={({ role }) => words(role ?? '')}
      >
        {(player) => (
          <>
            <SelectField
              path={`${player.path}.role`}
              label="Role"
              options={roles}
              value={player.member.role ?? ''}
              onChange={(role) => player.change({ role } as Partial<Player>)}
            />
            {children(player)}
          </>
        )}
      </MemberList>
      <div class="row">
        <button
          type="button"
          aria-disabled={isFull}
          onClick={() => isFull || onChange({ ...rest, players: [...players, newPlayer] })}
        >
          Add a player
        </button>
        <button type="button" onClick={() => onChange({ ...rest, size: players.length })}>
          Use the standard line-up
        </button>
      </div>
      <Glossary title="What the roles do" terms={kit.roles} />
      {kit.attributes.length > 0 && <Glossary title="What the numbers do" terms={kit.attributes} />}
    </>
  );
}

function SizeFields<Player>(props: PlayersFieldsProps<Player>): VNode {
  const { kit, path, value, speltOut, onChange, most, Summary } = props;
  const { size, ...rest } = value;
  const spellOut = (): void => {
    if (speltOut?.isCurrent) onChange({ ...rest, players: speltOut.side.players });
  };
  return (
    <>
      <div class="pair">
        <NumberField
          path={`${path}.size`}
          label="Players"
          min={1}
          max={most}
          value={size ?? undefined}
          onChange={(changed) => onChange({ ...rest, size: changed })}
        />
        <button type="button" aria-disabled={!speltOut?.isCurrent} onClick={spellOut}>
          Choose each player
        </button>
      </div>
      {speltOut && <Summary kit={kit} value={speltOut.side} />}
    </>
  );
}
