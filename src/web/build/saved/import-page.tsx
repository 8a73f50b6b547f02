import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Field, SelectField } from '../../components/fields.js';
import { Page } from '../../components/page.js';
import { entryOf } from '../../games/games.js';
import { ImportPreview } from './import-preview.js';
import { storeOf, useKind } from './kind.js';

const ANY_GAME = '';

interface Sheet {
  file: File;
  /** Tells one choice of a file from the next, even of the same file once it is mended. */
  turn: number;
}

export function ImportPage(): VNode {
  const { plural, games } = useKind();
  const [sheet, setSheet] = useState<Sheet>();
  const [game, setGame] = useState(ANY_GAME);
  const choose = (file?: File): void => setSheet(file && { file, turn: (sheet?.turn ?? 0) + 1 });
  return (
    <Page
      title={`Import ${plural}`}
      lead="From a file that you type, or save from a spreadsheet as CSV."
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
              ...games.map((id) => ({ value: id, label: entryOf(id).title })),
            ]}
          />
        )}
      </div>
      {sheet && <ImportPreview key={sheet.turn} file={sheet.file} game={game || undefined} />}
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
        A {noun} whose name is already saved is updated. An export shows every column.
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
