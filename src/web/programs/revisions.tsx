import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLatest, useLoad } from '../api/hooks.js';
import {
  codeOf,
  isSameCode,
  languageName,
  listRevisions,
  readProgram,
  type Code,
} from '../api/programs.js';
import { ErrorNote, Loaded } from '../components/feedback.js';
import { dateAndTime } from '../format.js';
import { CodeViewer } from './code/code-editor.js';
import type { Starters } from './program-draft.js';
import type { OpenProgram } from './use-program.js';

interface Version {
  title: string;
  language: string;
  at?: string;
  read: (signal: AbortSignal) => Promise<Code>;
}

/** All the code that this program has had, to be read and brought back. */
export function Revisions({
  program,
  starters,
}: {
  program: OpenProgram;
  starters: Starters;
}): VNode {
  const { base, setAside, language } = program.draft;
  const loading = useLoad(
    async (signal) => (base ? listRevisions(base.id, signal) : []),
    [base?.id, base?.revision],
  );
  const versions: Version[] = [
    ...setAside.map(({ at, ...code }) => ({
      title: 'Unsaved code',
      language: code.language,
      at,
      read: () => Promise.resolve(code),
    })),
    ...(useLatest(loading) ?? []).map((one) => ({
      title: `Revision ${one.revision}`,
      language: one.language,
      at: one.createdAt,
      read: async (signal: AbortSignal) =>
        codeOf(await readProgram(one.programId, one.revision, signal)),
    })),
    {
      title: 'The starter',
      language,
      read: () => Promise.resolve({ language, source: starters[language] }),
    },
  ];
  return (
    <>
      <p class="muted">
        Each save of changed code is a revision. Unsaved code that you restore over is set aside
        here, for as long as this tab is open.
      </p>
      <ErrorNote error={loading.error} retry={loading.reload} />
      <div class="versions">
        {versions.map((version) => (
          <Folded key={`${version.title} ${version.at ?? language}`} {...{ version, program }} />
        ))}
      </div>
    </>
  );
}

interface VersionProps {
  version: Version;
  program: OpenProgram;
}

function Folded(props: VersionProps): VNode {
  const { title, language, at } = props.version;
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      class="card"
      aria-label={title}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {title}{' '}
        <span class="muted">
          {languageName(language)}
          {at && ` · ${dateAndTime(at)}`}
        </span>
      </summary>
      {isOpen && <Unfolded {...props} />}
    </details>
  );
}

function Unfolded({ version, program }: VersionProps): VNode {
  return (
    <Loaded from={useLoad(version.read, [])}>
      {(code) => {
        const isCurrent = isSameCode(code, program.code);
        return (
          <div class="stack">
            <CodeViewer code={code} label={`Text of ${version.title.toLowerCase()}`} />
            <div class="row">
              <button type="button" aria-disabled={isCurrent} onClick={() => program.restore(code)}>
                Restore
              </button>
              <span class="muted" role="status">
                {isCurrent && 'This is what the editor has.'}
              </span>
            </div>
          </div>
        );
      }}
    </Loaded>
  );
}
