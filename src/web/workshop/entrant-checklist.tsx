import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameId } from '../api/catalogue.js';
import type { Loading } from '../api/hooks.js';
import { nameWithOwner } from '../api/ownership.js';
import type { ListedProgram } from '../api/programs.js';
import type { SavedEntrant } from '../api/saved-entrants.js';
import type { SideInput } from '../api/sides.js';
import { Empty, ErrorNote, Loaded } from '../components/feedback.js';
import { CheckField, SelectField } from '../components/fields.js';
import { GroupFault } from '../components/form.js';
import { entryOf } from '../games/games.js';
import { entrantOfProgram, programIdOf, useSavedPrograms } from './program-choice.js';
import { useSavedEntrants } from './workshop.js';

/** All that can be ticked in a game. */
export interface Candidates {
  game: GameId;
  saved: Loading<SavedEntrant[]>;
  programs: Loading<ListedProgram[]>;
  /** The sides for these ticks, and then some random ones. Saved ones keep their own playbook. */
  entrantsOf: (ids: readonly string[], playbook: string, randomCount?: number) => SideInput[];
  hasProgram: (ids: readonly string[]) => boolean;
}

export function useCandidates(game: GameId): Candidates {
  const saved = useSavedEntrants(game);
  const programs = useSavedPrograms(game);
  const sideOf = (id: string): SideInput => {
    const program = programs.value?.find((one) => one.id === id);
    return program ? entrantOfProgram(game, program) : { id };
  };
  return {
    ...{ game, saved, programs },
    entrantsOf: (ids, playbook, randomCount = 0) => [
      ...ids.map(sideOf).map((side) => (side.id ? side : { ...side, playbook })),
      ...Array.from({ length: randomCount }, () => ({ random: true, playbook })),
    ],
    hasProgram: (ids) => ids.some((id) => programIdOf(sideOf(id), saved.value)),
  };
}

interface EntrantChecklistProps {
  candidates: Candidates;
  /** The list in the request, such as `game.rpg.entrants`, which must begin with these entrants. */
  path: string;
  label: string;
  /** Their ids, in the order in which they were ticked. */
  value: readonly string[];
  onChange: (ids: string[]) => void;
}

/** Picks any number of saved bots or teams, and of programs. */
export function EntrantChecklist(props: EntrantChecklistProps): VNode {
  const { candidates, path, label, value, onChange } = props;
  const { game, saved, programs } = candidates;
  const { entrant, practice } = entryOf(game);
  const listed = [...(saved.value ?? []), ...(programs.value ?? [])].map(({ id }) => id);
  // One that has been deleted since it was ticked has no box to untick.
  useEffect(() => {
    const kept = value.filter((id) => listed.includes(id));
    if (saved.value && programs.value && kept.length < value.length) onChange(kept);
  }, [saved.value, programs.value]);
  const boxes = (items: readonly (SavedEntrant | ListedProgram)[]): VNode => (
    <div class="fields">
      {items.map(({ id, ...item }) => (
        <CheckField
          key={id}
          path={value.includes(id) ? `${path}[${value.indexOf(id)}]` : id}
          label={nameWithOwner(item)}
          value={value.includes(id)}
          onChange={(isChosen) =>
            onChange(isChosen ? [...value, id] : value.filter((other) => other !== id))
          }
        />
      ))}
    </div>
  );
  return (
    <fieldset class="card stack" aria-label={label}>
      <div class="row">
        <h2>{label}</h2>
        <span class="muted">{value.length} chosen</span>
        <button type="button" onClick={() => onChange(listed)}>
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
            <Empty>There are no saved {entrant}s to choose from.</Empty>
          ) : (
            boxes(entrants)
          )
        }
      </Loaded>
      <ErrorNote error={programs.error} retry={programs.reload} />
      {programs.value && programs.value.length > 0 && (
        <fieldset class="stack" aria-label="Programs">
          <p>
            <strong>Programs</strong> <span class="muted">Each plays with {practice.about}.</span>
          </p>
          {boxes(programs.value)}
        </fieldset>
      )}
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
