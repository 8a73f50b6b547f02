import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { useSavedEntrants } from '../api/saved-entrants.js';
import { words } from '../format.js';
import { GAMES, type GameId } from '../games/games.js';
import type { SideInput } from '../games/side-input.js';
import { ErrorNote } from './feedback.js';
import { SelectField } from './fields.js';
import type { Rules } from './rules-editor.js';
import { SideName } from './side-name.js';

export type { SideInput };

interface SidePickerProps {
  game: GameId;
  /** Such as `game.rpg.home`. */
  path: string;
  side: Schemas['Side'];
  /** The rules that the side must meet, if they are not the defaults. */
  rules?: Rules;
  value: SideInput;
  onChange: (value: SideInput) => void;
}

const RANDOM = 'random';

/** Chooses one side of a match. */
export function SidePicker({ game, path, side, value, onChange }: SidePickerProps): VNode {
  const saved = useSavedEntrants(game);
  const { entrant } = GAMES[game];
  return (
    <section class="card stack" aria-label={words(side)}>
      <h2>
        <SideName side={side}>{words(side)}</SideName>
      </h2>
      <SelectField
        path={path}
        label={`${words(side)} ${entrant}`}
        value={value.id ?? RANDOM}
        onChange={(id) => onChange(id === RANDOM ? { random: true } : { id })}
        options={[
          { value: RANDOM, label: `A random ${entrant}` },
          ...(saved.value ?? []).map(({ id, name }) => ({ value: id, label: name })),
        ]}
      />
      <ErrorNote error={saved.error} retry={saved.reload} />
    </section>
  );
}
