import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, faultsOf, unwrap, type Schemas } from '../../api/api.js';
import type { GameId } from '../../api/catalogue.js';
import { useAction, useLoad } from '../../api/hooks.js';
import { ErrorNote, Loaded } from '../../components/feedback.js';
import { useOnward } from '../../components/navigation.js';
import { Table } from '../../components/table.js';
import { counted, words } from '../../format.js';
import { useGames } from '../../games/games.js';
import { addressFor, kindOf } from './kind.js';

/** The file goes as it is, since the server can tell its encoding. */
function importFile(
  bytes: ArrayBuffer,
  query: { game?: GameId; dryRun?: boolean },
  signal?: AbortSignal,
): Promise<Schemas['EntrantImport']> {
  const raw = { headers: { 'Content-Type': 'text/csv' }, body: {}, bodySerializer: () => bytes };
  return unwrap(api.POST('/v1/entrants/import', { ...raw, params: { query }, signal }));
}

/** What a dry run says of a file, and the button that stores it. */
export function ImportPreview({ file, game }: { file: File; game?: GameId }): VNode {
  const { titleOf } = useGames();
  const goOn = useOnward();
  const { run, isBusy, error } = useAction();
  // Read once, so that what is stored is what was shown, even if the file changes meanwhile.
  const [bytes] = useState(() => file.arrayBuffer());
  const dryRun = useLoad(
    async (signal) => importFile(await bytes, { game, dryRun: true }, signal),
    [game],
  );
  const store = async (): Promise<void> =>
    goOn(addressFor((await importFile(await bytes, { game })).game));
  const faults = faultsOf(dryRun.error);
  if (faults.length > 0) return <Faults faults={faults} />;
  return (
    <Loaded from={dryRun}>
      {({ game: found, entrants }) => {
        const { noun } = kindOf(found);
        const amount = counted(entrants.length, noun);
        return (
          <>
            <p role="status">{`The file holds ${amount} for ${titleOf(found)}.`}</p>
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
