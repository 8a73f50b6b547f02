import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { saveFile } from '../../api/download.js';
import { useAction } from '../../api/hooks.js';
import type { League } from '../../api/leagues.js';
import { ErrorNote } from '../../components/feedback.js';
import { Secret } from '../../components/secret.js';
import { counted, dateAndTime } from '../../format.js';

export type Student = Schemas['UserImport']['users'][number];

/** A school year. The API's own default would sign a class out in the midst of a term. */
export const LINK_LIFE = { expiresInSeconds: 365 * 24 * 60 * 60 };

interface SignInLinksProps {
  league: League;
  students: Student[];
  onDone: () => void;
}

/** The links of a class that has just been added: to copy, print or mail-merge. */
export function SignInLinks({ league, students, onDone }: SignInLinksProps): VNode {
  const { run, error } = useAction();
  const save = async (): Promise<void> => {
    // Only this button needs the library.
    const { stringify } = await import('csv-stringify/browser/esm/sync');
    const rows = students.map(({ name, externalId, url }) => ({ name, externalId, link: url }));
    const text = stringify(rows, { header: true, bom: true, escape_formulas: true });
    saveFile(new Blob([text], { type: 'text/csv' }), `${league.name} sign-in links.csv`);
  };
  const finish = (): void => {
    if (confirm('Put these links away? They go on working, but cannot be shown again.')) onDone();
  };
  return (
    <section class="card stack" aria-label="Sign-in links">
      <h2>Sign-in links</h2>
      <p role="status">
        Added {counted(students.length, 'student')}. Give each their own link and no other: it signs
        them in until {dateAndTime(students[0]!.expiresAt!)}.
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={() => run(save)}>
          Download the links
        </button>
        <button type="button" onClick={() => print()}>
          Print them
        </button>
        <button type="button" onClick={finish}>
          Done
        </button>
      </div>
      <ErrorNote error={error} />
      <div class="roll stack">
        {students.map(({ userId, name, externalId, url }) => (
          <Secret key={userId} label={externalId ? `${name} (${externalId})` : name} value={url!} />
        ))}
      </div>
      <div class="slips">
        {students.map(({ userId, name, externalId, url }) => (
          <div key={userId}>
            <p>
              <strong>
                <bdi>{name}</bdi>
              </strong>{' '}
              {externalId} · <bdi>{league.name}</bdi> · Keep this link to yourself.
            </p>
            <code>{url}</code>
          </div>
        ))}
      </div>
    </section>
  );
}
