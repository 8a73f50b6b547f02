// Where a form lets a saved program play a side.
import type { VNode } from 'preact';
import { loadCatalogue, type GameId } from '../api/catalogue.js';
import { useLoad, type Loading } from '../api/hooks.js';
import { mayPlay, nameWithOwner } from '../api/ownership.js';
import { listPrograms, takesPrograms, type ListedProgram } from '../api/programs.js';
import { byName, type SavedEntrant } from '../api/saved-entrants.js';
import type { SideInput } from '../api/sides.js';
import { ErrorNote } from '../components/feedback.js';
import { SelectField } from '../components/fields.js';
import { under } from '../components/form.js';
import { useBuildable } from '../editor/building-for.js';
import { entryOf, useGames } from '../games/games.js';

/** The games that take programs. */
export function useProgramGames(): GameId[] {
  const { ids, served } = useGames();
  const others = served.value?.filter((game) => !takesPrograms(game)) ?? [];
  return ids.filter((id) => !others.some((game) => game.id === id));
}

/** A game's saved programs that the viewer may play, by name. */
export function useSavedPrograms(game: GameId): Loading<ListedProgram[]> {
  return useLoad(
    async (signal) =>
      takesPrograms(await loadCatalogue(game))
        ? (await byName(listPrograms(game, signal))).filter(mayPlay)
        : [],
    [game],
  );
}

/** The saved program that would play this side: the one it names, or else its saved entrant's. */
export function programIdOf(
  side: SideInput,
  saved: readonly SavedEntrant[] = [],
): string | undefined {
  return side.programId ?? saved.find(({ id }) => id === side.id)?.programId ?? undefined;
}

export function withoutProgram({ program: _named, programId: _id, ...side }: SideInput): SideInput {
  return side;
}

/** A side with neither its program nor its playbook. */
export function withoutPlayers({ playbook: _playbook, ...side }: SideInput): SideInput {
  return withoutProgram(side);
}

/** A program as an entrant of its own, under its own name. */
export function entrantOfProgram(game: GameId, { id, name }: ListedProgram): SideInput {
  return { ...entryOf(game).practice.lineup, name, programId: id };
}

interface ProgramFieldProps {
  game: GameId;
  /** Where the side stands in the request. */
  path: string;
  label?: string;
  /** The program that plays if none is chosen, being a saved entrant's own. */
  ownId?: string | null;
  /** A saved bot or team takes only its owner's programs, and shared ones. */
  isForSaving?: boolean;
  value?: string | null;
  onChange: (id: string | undefined) => void;
}

/** It stays out of the way of those who have no program. */
export function ProgramField(props: ProgramFieldProps): VNode {
  const { game, path, label = 'Played by', ownId, value, onChange } = props;
  const { value: playable = [], error, reload } = useSavedPrograms(game);
  const buildable = useBuildable(playable);
  const programs = props.isForSaving ? buildable : playable;
  if (programs.length === 0 && !value && !ownId) return <ErrorNote error={error} retry={reload} />;
  const find = (id?: string | null): ListedProgram | undefined =>
    programs.find((program) => program.id === id);
  const unlisted = value && !find(value) ? [{ value, label: 'Another program' }] : [];
  const unchosen = ownId ? `Its own program: ${find(ownId)?.name ?? '…'}` : 'The built-in playbook';
  return (
    <SelectField
      path={under(path, 'programId')}
      label={label}
      hint={value ? 'The latest revision plays.' : undefined}
      value={value ?? ''}
      onChange={(id) => onChange(id || undefined)}
      options={[
        { value: '', label: unchosen },
        ...programs.map((one) => ({ value: one.id, label: nameWithOwner(one) })),
        ...unlisted,
      ]}
    />
  );
}
