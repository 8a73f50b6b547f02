import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../../components/fields.js';
import { Page } from '../../components/page.js';
import { entryOf } from '../../games/games.js';
import { OptionFields, type ImportOptions } from './import-options.js';
import { ImportPreview } from './import-preview.js';
import { storeOf, useKind } from './kind.js';

interface Sheet {
  file: File;
  /** Tells one choice of a file from the next, even of the same file once it is mended. */
  turn: number;
}

export function ImportPage(): VNode {
  const { plural } = useKind();
  const [sheet, setSheet] = useState<Sheet>();
  const [options, setOptions] = useState<ImportOptions>({ keepRecords: true });
  const choose = (file?: File): void => {
    // Another file may have another encoding, and other worksheets.
    if (file?.name !== sheet?.file.name && sheet) {
      setOptions({ ...options, charset: undefined, worksheet: undefined });
    }
    setSheet(file && { file, turn: (sheet?.turn ?? 0) + 1 });
  };
  return (
    <Page
      title={`Import ${plural}`}
      lead="From a file that you type, or save from a spreadsheet as .xlsx or CSV."
    >
      <div class="card columns">
        <Field
          path="file"
          label="File"
          hint="Nothing is stored until you have seen what it changes."
        >
          {(attributes) => (
            <input
              {...attributes}
              type="file"
              accept=".xlsx,.csv,.tsv,.txt,text/csv,text/plain"
              // Or choosing the same file again, once it is mended, would be no change.
              onClick={(event) => (event.currentTarget.value = '')}
              onChange={(event) => choose(event.currentTarget.files?.[0])}
            />
          )}
        </Field>
        <OptionFields file={sheet?.file} options={options} onChange={setOptions} />
      </div>
      {sheet && <ImportPreview key={sheet.turn} file={sheet.file} options={options} />}
      <Samples />
    </Page>
  );
}

function Samples(): VNode {
  const { noun, games } = useKind();
  return (
    <section class="card stack">
      <h2>What a file looks like</h2>
      <p class="muted">
        {noun === 'team'
          ? 'A row of headings, then a row for each player. A row with no team name goes on from the row above.'
          : 'A row of headings, then a row for each bot. An empty cell takes the default.'}{' '}
        A {noun} whose name is already saved is updated, and keeps what the file has no column for.
        An export shows every column.
      </p>
      <div class="entrant-cards">
        {games.map((game) => (
          <figure key={game} class="sample-file">
            <figcaption>{entryOf(game).title}</figcaption>
            <pre>{storeOf(game).sampleFile}</pre>
          </figure>
        ))}
      </div>
    </section>
  );
}
