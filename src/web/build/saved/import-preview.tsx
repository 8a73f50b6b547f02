import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, faultsOf, unwrap, type Schemas } from '../../api/api.js';
import { useAction, useLoad } from '../../api/hooks.js';
import { ErrorNote, Loaded } from '../../components/feedback.js';
import { useOnward } from '../../components/navigation.js';
import { Table } from '../../components/table.js';
import { useGames } from '../../games/games.js';
import { withLabels, type ImportOptions } from './import-options.js';
import { amountIn, announce, ImportReport, outcomesOf } from './import-report.js';
import { addressFor } from './kind.js';

/** The file goes as it is, since the server can tell its format. */
function importFile(
  bytes: ArrayBuffer,
  query: ImportOptions & { dryRun?: boolean },
  signal?: AbortSignal,
): Promise<Schemas['EntrantImport']> {
  const raw = { headers: { 'Content-Type': 'text/csv' }, body: {}, bodySerializer: () => bytes };
  return unwrap(api.POST('/v1/entrants/import', { ...raw, params: { query }, signal }));
}

/** What a dry run says of a file, and the button that stores it. */
export function ImportPreview({ file, options }: { file: File; options: ImportOptions }): VNode {
  const { titleOf } = useGames();
  const goOn = useOnward();
  const { run, isBusy, error } = useAction([options]);
  // Read once, so that what is stored is what was shown, even if the file changes meanwhile.
  const [bytes] = useState(() => file.arrayBuffer());
  const dryRun = useLoad(
    async (signal) => importFile(await bytes, { ...options, dryRun: true }, signal),
    [options],
  );
  const store = async (): Promise<void> => {
    const report = await importFile(await bytes, options);
    announce(report);
    goOn(addressFor(report.game));
  };
  const faults = faultsOf(dryRun.error);
  if (faults.length > 0) return <Faults faults={faults} />;
  return (
    <Loaded from={dryRun}>
      {(report) => (
        <>
          <p role="status">
            {`The file holds ${amountIn(report)} for ${titleOf(report.game)}. ${outcomesOf(report)}`}
          </p>
          <ImportReport report={report} />
          <ErrorNote error={error} />
          <div class="row">
            <button type="button" class="primary" aria-disabled={isBusy} onClick={() => run(store)}>
              Import {amountIn(report)}
            </button>
          </div>
        </>
      )}
    </Loaded>
  );
}

function Faults({ faults }: { faults: readonly Schemas['Fault'][] }): VNode {
  const rows = faults.map(({ path, message }) => {
    const [, line = '', column = ''] = /^line (\d+)\.?(.*)$/.exec(path) ?? [];
    return { line, column, message: withLabels(message) };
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
