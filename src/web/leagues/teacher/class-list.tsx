import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, unwrap, type Schemas } from '../../api/api.js';
import { pause, useAction, useLoad } from '../../api/hooks.js';
import { useLastingDraft } from '../../components/draft.js';
import { ErrorNote, Loaded } from '../../components/feedback.js';
import { Field } from '../../components/fields.js';
import { Table, type Column } from '../../components/table.js';
import { counted } from '../../format.js';
import type { LeagueView } from '../common/league-view.js';
import { LINK_LIFE, SignInLinks, type Student } from './sign-in-links.js';

const TYPING_PAUSE_MILLISECONDS = 500;

/** Typed, or a file's bytes. */
type Sheet = { text: string } | { base64: string };

const ACTIONS: Record<string, string> = {
  CREATED: 'New',
  UPDATED: 'Known, and renamed',
  UNCHANGED: 'Known',
};

const COLUMNS: Column<Student>[] = [
  { heading: 'Name', cell: ({ name }) => <bdi>{name}</bdi> },
  { heading: 'ID', cell: ({ externalId }) => <bdi>{externalId}</bdi> },
  { heading: 'Student', cell: ({ action }) => ACTIONS[action] },
];

/** Adds a whole class, after a preview, and gives a sign-in link for each student. */
export function ClassList({ view: { league, reload } }: { view: LeagueView }): VNode {
  // The server cannot show a link twice, so they outlast a reload and a look at another page.
  const { draft, revise } = useLastingDraft(`class list ${league.id}`, () => ({
    text: '',
    added: [] as Student[],
  }));
  const [file, setFile] = useState<Sheet>();
  const reading = useAction();
  const sheet = file ?? (draft.text.trim() === '' ? undefined : { text: draft.text });
  const choose = async (chosen?: File): Promise<void> =>
    setFile(chosen && { base64: await base64Of(chosen) });
  const finish = (added: Student[]): void => {
    revise({ text: '', added });
    setFile(undefined);
    reload();
  };
  if (draft.added.length > 0) {
    return (
      <SignInLinks league={league} students={draft.added} onDone={() => revise({ added: [] })} />
    );
  }
  return (
    <section class="card stack" aria-label="Class list">
      <h2>Class list</h2>
      <Field
        path="file"
        label="File"
        hint="A CSV or .xlsx file, with the headings “name” and “id”. The IDs come back with the grades."
      >
        {(attributes) => (
          <input
            {...attributes}
            type="file"
            accept=".xlsx,.csv,.tsv,.txt,text/csv,text/plain"
            // Or choosing the same file again, once it is mended, would be no change.
            onClick={(event) => {
              event.currentTarget.value = '';
              setFile(undefined);
            }}
            onChange={({ currentTarget: { files } }) => reading.run(() => choose(files?.[0]))}
          />
        )}
      </Field>
      <ErrorNote error={reading.error} />
      {!file && (
        <Field path="text" label="Or paste it">
          {(attributes) => (
            <textarea
              {...attributes}
              rows={3}
              placeholder={'name,id\nAda Lovelace,s-1001'}
              value={draft.text}
              onInput={(event) => revise({ text: event.currentTarget.value })}
            />
          )}
        </Field>
      )}
      {sheet && <Preview leagueId={league.id} sheet={sheet} onAdded={finish} />}
    </section>
  );
}

interface PreviewProps {
  leagueId: string;
  sheet: Sheet;
  onAdded: (students: Student[]) => void;
}

function Preview({ leagueId, sheet, onAdded }: PreviewProps): VNode {
  const send = (dryRun: boolean, signal?: AbortSignal): Promise<Schemas['UserImport']> =>
    unwrap(
      api.POST('/v1/users/import', { body: { ...sheet, ...LINK_LIFE, leagueId, dryRun }, signal }),
    );
  const preview = useLoad(
    async (signal) => {
      if ('text' in sheet) await pause(TYPING_PAUSE_MILLISECONDS, signal);
      return send(true, signal);
    },
    [sheet],
  );
  const { run, isBusy, error } = useAction([sheet]);
  const add = async (): Promise<void> => onAdded((await send(false)).users);
  return (
    <Loaded from={preview}>
      {({ users, warnings }) => (
        <>
          {warnings.map((warning) => (
            <p key={warning} class="note">
              {warning}
            </p>
          ))}
          <div class="roll">
            <Table label="Preview" columns={COLUMNS} rows={users} />
          </div>
          <ErrorNote error={error} />
          <div class="row">
            <button type="button" class="primary" aria-disabled={isBusy} onClick={() => run(add)}>
              Add {counted(users.length, 'student')}
            </button>
            <p class="muted">Nothing is stored until then.</p>
          </div>
        </>
      )}
    </Loaded>
  );
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(',')[1] ?? '');
    reader.onerror = () => reject(new Error('This file could not be read.'));
    reader.readAsDataURL(file);
  });
}
