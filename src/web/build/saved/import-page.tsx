import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { api, ScrimmageError, unwrap, type Schemas } from '../../api/api.js';
import { useAction, useLoad } from '../../api/hooks.js';
import { ErrorNote, Loaded } from '../../components/feedback.js';
import { Field, SelectField } from '../../components/fields.js';
import { Page } from '../../components/page.js';
import { Table } from '../../components/table.js';
import { words } from '../../format.js';
import { GAMES, gameTitle, type GameId } from '../../games/games.js';
import { addressFor, kindOf, useKind } from './kind.js';

const ANY_GAME = '';

interface Sheet {
  file: File;
  /** Tells one choice of a file from the next, even of the same file once it is mended. */
  turn: number;
}

/** The file goes as it is, since the server can tell its encoding. */
function importFile(
  file: File,
  query: { game?: GameId; dryRun?: boolean },
  signal?: AbortSignal,
): Promise<Schemas['EntrantImport']> {
  const raw = { headers: { 'Content-Type': 'text/csv' }, body: {}, bodySerializer: () => file };
  return unwrap(api.POST('/v1/entrants/import', { ...raw, params: { query }, signal }));
}

export function ImportPage(): VNode {
  const { plural, games } = useKind();
  const [sheet, setSheet] = useState<Sheet>();
  const [game, setGame] = useState<GameId | typeof ANY_GAME>(ANY_GAME);
  const choose = (file?: File): void => setSheet(file && { file, turn: (sheet?.turn ?? 0) + 1 });
  return (
    <Page
      title={`Import ${plural}`}
      lead="From a spreadsheet saved as CSV, with a row of headings. An exported file shows the columns."
    >
      <div class="card columns">
        <Field path="file" label="File" hint="Nothing is stored until you have seen what it holds.">
          {(attributes) => (
            <input
              {...attributes}
              type="file"
              accept=".csv,.tsv,.txt,text/csv,text/plain"
              // Or choosing the same file again, once it is mended, would be no change.
              onClick={(event) => (event.currentTarget.value = '')}
              onChange={(event) => choose(event.currentTarget.files?.[0])}
            />
          )}
        </Field>
        {games.length > 1 && (
          <SelectField
            path="game"
            label="Game"
            value={game}
            onChange={setGame}
            options={[
              { value: ANY_GAME, label: 'Tell from the file' },
              ...games.map((id) => ({ value: id, label: GAMES[id].title })),
            ]}
          />
        )}
      </div>
      {sheet && <Preview key={sheet.turn} file={sheet.file} game={game || undefined} />}
    </Page>
  );
}

function Preview({ file, game }: { file: File; game?: GameId }): VNode {
  const { route } = useLocation();
  const { run, isBusy, error } = useAction();
  const dryRun = useLoad((signal) => importFile(file, { game, dryRun: true }, signal), [game]);
  const store = async (): Promise<void> =>
    route(addressFor((await importFile(file, { game })).game as GameId));
  if (dryRun.error instanceof ScrimmageError && dryRun.error.errors.length > 0) {
    return <Faults faults={dryRun.error.errors} />;
  }
  return (
    <Loaded from={dryRun}>
      {({ game: found, entrants }) => {
        const { noun, plural } = kindOf(found as GameId);
        const amount = `${entrants.length} ${entrants.length === 1 ? noun : plural}`;
        return (
          <>
            <p role="status">{`The file holds ${amount} for ${gameTitle(found)}.`}</p>
            <Table
              label="What the file holds"
              rows={entrants}
              columns={[
                { heading: 'Line', cell: ({ line }) => line },
                { heading: 'Name', cell: ({ name }) => <bdi>{name}</bdi> },
                { heading: 'Will be', cell: ({ action }) => words(action) },
              ]}
            />
            <ErrorNote error={error} />
            <div class="row">
              <button
                type="button"
                class="primary"
                aria-disabled={isBusy}
                onClick={() => run(store)}
              >
                Import {amount}
              </button>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

function Faults({ faults }: { faults: readonly Schemas['Fault'][] }): VNode {
  const rows = faults.map(({ path, message }) => {
    const [, line = '', column = ''] = /^line (\d+)\.?(.*)$/.exec(path) ?? [];
    return { line, column, message };
  });
  return (
    <>
      <p class="note error" role="alert">
        Nothing was imported. Mend the file, and choose it again.
      </p>
      <Table
        label="Faults in the file"
        rows={rows}
        columns={[
          { heading: 'Line', cell: ({ line }) => line },
          { heading: 'Column', cell: ({ column }) => column },
          { heading: 'Fault', cell: ({ message }) => message },
        ]}
      />
    </>
  );
}
