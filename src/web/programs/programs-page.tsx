import type { VNode } from 'preact';
import { useLoad } from '../api/hooks.js';
import { hasCode, languageName, listPrograms, type ListedProgram } from '../api/programs.js';
import { sortedByName } from '../api/saved-entrants.js';
import { recall } from '../components/draft.js';
import { Empty, Loaded } from '../components/feedback.js';
import { ownerColumns, useOwnerFilter } from '../components/owners.js';
import { Page } from '../components/page.js';
import { Table, type Column } from '../components/table.js';
import { dateAndTime } from '../format.js';
import { GameTabs, useChosenGame } from '../workshop/game-page.js';
import { useProgramGames } from '../workshop/program-choice.js';
import { draftName, hasUnsavedWork, type ProgramDraft } from './program-draft.js';

const COLUMNS: Column<ListedProgram>[] = [
  {
    heading: 'Program',
    cell: ({ id, name }) => (
      <>
        <a href={`/programs/${id}`}>
          <bdi>{name}</bdi>
        </a>{' '}
        {isUnsaved(id) && <span class="badge">Unsaved changes</span>}
      </>
    ),
  },
  { heading: 'Language', cell: ({ language }) => languageName(language) },
  { heading: 'Revision', cell: ({ revision }) => revision, class: 'number' },
  { heading: 'Saved', cell: ({ updatedAt }) => dateAndTime(updatedAt), class: 'optional' },
];

export function ProgramsPage(): VNode {
  const games = useProgramGames();
  const game = useChosenGame(games);
  const programs = useLoad(
    async (signal) => sortedByName(await listPrograms(game, signal)),
    [game],
  );
  const { kept, ownerField } = useOwnerFilter(programs.value);
  const start = (
    <a class="button primary" href={`/programs/new?game=${game}`}>
      {isUnsaved(game) ? 'Go on with your unsaved program' : 'New program'}
    </a>
  );
  return (
    <Page
      title="Programs"
      lead="Play a side with your own JavaScript, TypeScript or Python."
      actions={start}
    >
      <GameTabs games={games} chosen={game} />
      {ownerField}
      {hasCode(programs.error, 'FORBIDDEN') ? (
        <Empty>Your key may not see the saved programs. You can still write one, and run it.</Empty>
      ) : (
        <Loaded from={programs}>
          {(rows) =>
            rows.length === 0 ? (
              <Empty>This game has no programs yet. A new one starts from a working example.</Empty>
            ) : (
              <Table label="Programs" columns={[...COLUMNS, ...ownerColumns(rows)]} rows={kept} />
            )
          }
        </Loaded>
      )}
    </Page>
  );
}

function isUnsaved(idOrGame: string): boolean {
  const draft = recall<ProgramDraft>(draftName(idOrGame));
  return draft !== null && hasUnsavedWork(draft);
}
