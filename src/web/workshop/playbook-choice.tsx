// Where a form chooses the built-in play of a side.
import type { VNode } from 'preact';
import type { GameId } from '../api/catalogue.js';
import { CLASSIC, type SideInput } from '../api/sides.js';
import { SelectField } from '../components/fields.js';
import { under } from '../components/form.js';
import { words } from '../format.js';
import { entryOf, useGames } from '../games/games.js';

/** A side to send. Unless one was chosen, a saved side keeps its playbook, and a new one has the usual. */
export function withPlaybook(game: GameId, side: SideInput): SideInput {
  return side.id || side.playbook ? side : { ...side, playbook: entryOf(game).playbook };
}

interface PlaybookFieldProps {
  game: GameId;
  /** Where the side stands in the request. */
  path: string;
  label?: string;
  /** Said after what the chosen playbook does. */
  note?: string;
  value?: string | null;
  onChange: (playbook: string) => void;
}

/** A game with one playbook leaves nothing to choose. */
export function PlaybookField(props: PlaybookFieldProps): VNode | null {
  const { game, path, label = 'Playbook', note = '', onChange } = props;
  const value = props.value ?? CLASSIC;
  const playbooks = useGames().served.value?.find(({ id }) => id === game)?.playbooks ?? [];
  if (playbooks.length < 2) return null;
  const chosen = playbooks.find(({ name }) => name === value);
  return (
    <SelectField
      path={under(path, 'playbook')}
      hint={`${chosen?.description ?? ''} ${note}`}
      options={playbooks.map(({ name }) => ({ value: name, label: words(name) }))}
      {...{ label, value, onChange }}
    />
  );
}
