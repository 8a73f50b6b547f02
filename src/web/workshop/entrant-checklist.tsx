import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameId } from '../api/catalogue.js';
import { Empty, Loaded } from '../components/feedback.js';
import { CheckField, SelectField } from '../components/fields.js';
import { GroupFault } from '../components/form.js';
import { entryOf } from '../games/games.js';
import { useSavedEntrants } from './workshop.js';

interface EntrantChecklistProps {
  game: GameId;
  /** The list in the request, such as `game.rpg.entrants`, which must begin with these entrants. */
  path: string;
  label: string;
  /** Their ids, in the order in which they were ticked. */
  value: readonly string[];
  onChange: (ids: string[]) => void;
}

/** Picks any number of saved bots or teams. */
export function EntrantChecklist(props: EntrantChecklistProps): VNode {
  const { game, path, label, value, onChange } = props;
  const saved = useSavedEntrants(game);
  // One that has been deleted since it was ticked has no box to untick.
  useEffect(() => {
    const kept = value.filter((id) => saved.value?.some((one) => one.id === id) ?? true);
    if (kept.length < value.length) onChange(kept);
  }, [saved.value]);
  return (
    <fieldset class="card stack" aria-label={label}>
      <div class="row">
        <h2>{label}</h2>
        <span class="muted">{value.length} chosen</span>
        <button type="button" onClick={() => onChange(saved.value?.map(({ id }) => id) ?? [])}>
          All
        </button>
        <button type="button" onClick={() => onChange([])}>
          None
        </button>
      </div>
      <GroupFault path={path} />
      <Loaded from={saved}>
        {(entrants) =>
          entrants.length === 0 ? (
            <Empty>There are no saved {entryOf(game).entrant}s to choose from.</Empty>
          ) : (
            <div class="fields">
              {entrants.map(({ id, name }) => (
                <CheckField
                  key={id}
                  path={value.includes(id) ? `${path}[${value.indexOf(id)}]` : id}
                  label={name}
                  value={value.includes(id)}
                  onChange={(isChosen) =>
                    onChange(isChosen ? [...value, id] : value.filter((other) => other !== id))
                  }
                />
              ))}
            </div>
          )
        }
      </Loaded>
    </fieldset>
  );
}

const RANDOM_COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 16, 32, 64];

interface RandomCountProps {
  label: string;
  max?: number;
  /** Whether there is no checklist. */
  isAlone?: boolean;
  value: number;
  onChange: (count: number) => void;
}

/** How many random entrants join those of a checklist. */
export function RandomCountField({
  label,
  max = Infinity,
  isAlone,
  value,
  onChange,
}: RandomCountProps): VNode {
  return (
    <SelectField
      path="random"
      label={label}
      hint={isAlone ? undefined : 'These join the ones that you tick.'}
      options={RANDOM_COUNTS.filter((count) => count <= max).map((count) => ({
        value: String(count),
        label: count === 0 ? 'None' : String(count),
      }))}
      value={String(value)}
      onChange={(count) => onChange(Number(count))}
    />
  );
}

export function entrantsOf(
  ids: readonly string[],
  randomCount = 0,
): ({ id: string } | { random: true })[] {
  const drawn = Array.from({ length: randomCount }, () => ({ random: true as const }));
  return [...ids.map((id) => ({ id })), ...drawn];
}
