// What the editor has to tell between its buttons and its code.
import type { VNode } from 'preact';
import { faultsOf } from '../api/api.js';
import { codeOf, hasCode, languageName } from '../api/programs.js';
import { withoutIds } from '../api/saved-entrants.js';
import { currentViewer } from '../api/viewer.js';
import { ErrorNote } from '../components/feedback.js';
import { problemsIn } from './code-check.js';
import type { OpenProgram } from './use-program.js';

/** Why the code was not run or saved. */
export function Refusal({ error }: { error?: Error }): VNode | null {
  const words = plainRefusal(error);
  return <ErrorNote error={words === undefined ? error : new Error(words)} />;
}

/** The code and the name are in several places of a request, none of which the user knows. */
function plainRefusal(error?: Error): string | undefined {
  if (hasCode(error, 'FORBIDDEN') && !currentViewer().user) {
    return 'Your key may not do that. Your code stays in this tab.';
  }
  if (hasCode(error, 'IN_USE')) return withoutIds(error!.message);
  const faults = faultsOf(error);
  const [problem] = problemsIn(faults);
  if (problem) return `Mend line ${problem.line} first.`;
  const fault = faults.find(({ path }) => /(^|\.)(source|name)$/.test(path));
  return fault && `${fault.path.endsWith('name') ? 'Name' : 'Code'}: ${fault.message}`;
}

export function DraftNotes({
  program,
  isDeleted,
}: {
  program: OpenProgram;
  isDeleted: boolean;
}): VNode {
  const { draft, code, revise, restore } = program;
  const { base, clashes } = draft;
  const others = Object.keys(draft.sources).filter((language) => language !== code.language);
  const takeTheirs = (): void => {
    restore(codeOf(base!));
    revise({ name: base!.name, clashes: undefined });
  };
  return (
    <>
      {isDeleted && (
        <p class="note" role="alert">
          This program was deleted elsewhere. Press Save to make it anew.
        </p>
      )}
      {base && clashes && (
        <div class="note row" role="alert">
          <p>
            <strong>Not saved yet: this program was edited elsewhere meanwhile.</strong>{' '}
            {clashes.includes('code')
              ? `That code is revision ${base.revision}, under Revisions. The editor has yours, which Save would make revision ${base.revision + 1}.`
              : 'Those changes and yours are both here. Check them, and press Save.'}
            {clashes.includes('name') &&
              ` It was renamed “${base.name}”; Save would keep your name.`}
          </p>
          <button type="button" onClick={takeTheirs}>
            Use the saved version
          </button>
        </div>
      )}
      {others.length > 0 && draft.sources[code.language] === undefined && (
        <p class="muted" role="status">
          This is the {languageName(code.language)} starter. Your{' '}
          {others.map(languageName).join(' and ')} is kept: choose that language to get it back.
        </p>
      )}
    </>
  );
}
