import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Schemas } from '../api/api.js';
import { useSavedEntrants } from '../api/saved-entrants.js';
import { BuiltSide } from '../build/editing/built-side.js';
import { SidePreview } from '../build/editing/side-views.js';
import { useWorkshop } from '../build/editing/workshop.js';
import { words } from '../format.js';
import { editorOf } from '../games/editors.js';
import { GAMES, type GameId } from '../games/games.js';
import type { SideInput } from '../games/side-input.js';
import { ErrorNote, Loaded } from './feedback.js';
import { SelectField } from './fields.js';
import { GroupFault, LiveFaults } from './form.js';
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
  /** Shown while the side is random. It must have a place for the faults at `path`. */
  whenRandom?: ComponentChildren;
}

const RANDOM = 'random';
const BUILT = 'built';

/** Chooses one side of a match: saved, random, or built in place. */
export function SidePicker(props: SidePickerProps): VNode {
  const { game, path, side, rules = {}, value, onChange, whenRandom } = props;
  const saved = useSavedEntrants(game);
  const loading = useWorkshop(game);
  const { entrant } = GAMES[game];
  const choice = value.id ?? (value.random ? RANDOM : BUILT);
  // A look at another choice does not cost what has been built.
  const built = useRef<Partial<Record<GameId, SideInput>>>({}).current;
  if (choice === BUILT) built[game] = value;

  const choose = (next: string): void => {
    if (next === BUILT) onChange(built[game] ?? editorOf(game).blank);
    else onChange(next === RANDOM ? { random: true } : { id: next });
  };
  const chooseNew = (id: string): void => {
    saved.reload();
    choose(id);
  };
  const color = saved.value?.find(({ id }) => id === choice)?.color;

  return (
    <section class={`card stack side-picker ${side.toLowerCase()}`} aria-label={words(side)}>
      <h2>
        <SideName side={side}>{words(side)}</SideName>
      </h2>
      <SelectField
        path={`${path}.choice`}
        label={`${words(side)} ${entrant}`}
        value={choice}
        onChange={choose}
        options={[
          { value: RANDOM, label: `A random ${entrant}` },
          { value: BUILT, label: `Build a ${entrant} here` },
          ...(saved.value ?? []).map(({ id, name }) => ({ value: id, label: name })),
        ]}
      />
      <ErrorNote error={saved.error} retry={saved.reload} />
      <LiveFaults value={[value, rules]}>
        {choice === RANDOM ? (
          (whenRandom ?? <GroupFault path={path} />)
        ) : (
          <Loaded from={loading}>
            {(workshop) =>
              choice === BUILT ? (
                <BuiltSide {...{ workshop, path, rules, value, onChange }} onSaved={chooseNew} />
              ) : (
                <SidePreview {...{ workshop, path, rules }} value={{ ...value, color }} />
              )
            }
          </Loaded>
        )}
      </LiveFaults>
    </section>
  );
}
