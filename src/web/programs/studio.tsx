import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useRef, useState } from 'preact/hooks';
import { faultsOf, type Schemas } from '../api/api.js';
import { useAction } from '../api/hooks.js';
import { isSameCode, LANGUAGE_NAMES, type Language, type Program } from '../api/programs.js';
import { SelectField, TextField } from '../components/fields.js';
import { Page } from '../components/page.js';
import { useGames } from '../games/games.js';
import { useProgramGames } from '../workshop/program-choice.js';
import type { Workshop } from '../workshop/workshop.js';
import { CodeEditor } from './code/code-editor.js';
import type { Place } from './code/extensions.js';
import { CheckStatus, problemsIn, useCodeCheck } from './code-check.js';
import { DraftNotes, Refusal } from './draft-notes.js';
import { LeagueBar } from './league-bar.js';
import { Panels, type PanelName } from './panels.js';
import { hasUnsavedWork, inLanguage, type ProgramDraft } from './program-draft.js';
import { Reference } from './reference.js';
import { Revisions } from './revisions.js';
import { ComparePanel } from './trials/compare-panel.js';
import { MatchPanel } from './trials/match-panel.js';
import { useBench } from './trials/use-bench.js';
import { useProgram } from './use-program.js';
import './studio.css';

const LANGUAGE_OPTIONS = Object.entries(LANGUAGE_NAMES).map(([value, label]) => ({
  value: value as Language,
  label,
}));

interface StudioProps {
  workshop: Workshop;
  guide: Schemas['ProgramGuide'];
  id?: string;
  saved?: Program;
}

/** A program's code, and beside it all that helps to write it. */
export function Studio({ workshop, guide, id, saved }: StudioProps): VNode {
  const { game } = workshop;
  const { titleOf } = useGames();
  const program = useProgram({ game, starters: guide.starters, id, saved });
  const { draft, code, revise, bind } = program;
  const { name, base, trials } = draft;
  const bench = useBench(workshop, { name, code, base }, trials, (change) =>
    revise((old) => ({ trials: { ...old.trials, ...change } })),
  );
  const check = useCodeCheck(game, code);
  const [panel, setPanel] = useState<PanelName>('Match');
  const [target, setTarget] = useState<Place>();
  const goTo = ({ line, column }: Place): void => setTarget({ line, column });
  const panels = useRef<HTMLDivElement>(null);

  const action = useAction([code, name, trials]);
  /** Code that is refused leads to its line. */
  const attempt = (task: () => Promise<void>, shownIn?: PanelName) => (): void =>
    action.run(async () => {
      await task().catch((error: unknown) => {
        const [problem] = problemsIn(faultsOf(error));
        if (problem) goTo(problem);
        throw error;
      });
      if (!shownIn) return;
      setPanel(shownIn);
      panels.current?.scrollIntoView({ block: 'nearest' });
    });
  const run = attempt(bench.run, 'Match');
  const compare = attempt(bench.compare, 'Comparison');
  const save = attempt(program.save);
  const enter = (league: { id: string }): void =>
    attempt(() =>
      program.saveAndLeave((savedId) => `/leagues/${league.id}/entry?program=${savedId}`),
    )();

  const failure = bench.log.value?.error;
  const isAsRun = trials.match !== undefined && isSameCode(trials.match.code, code);
  const problems = [...(check.value ?? []), ...(failure && isAsRun ? problemsIn([failure]) : [])];
  const button = (label: string, onClick: () => void, look?: string): VNode => (
    <button type="button" class={look} aria-disabled={action.isBusy} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <Page
      title={base?.name ?? 'New program'}
      actions={
        <>
          <a href={`/programs?game=${game}`}>All {titleOf(game)} programs</a>
          {base && button('Delete', attempt(program.remove), 'danger')}
        </>
      }
    >
      <LeagueBar game={game} bench={bench} onEnter={enter} />
      <div class="studio">
        <section class="card writing" aria-label="Program">
          <div class="program-fields">
            <TextField path="name" label="Name" {...bind('name')} />
            {id === undefined && <GameField game={game} />}
            <SelectField
              path="language"
              label="Language"
              options={LANGUAGE_OPTIONS}
              value={code.language}
              onChange={(language) => revise((old) => inLanguage(old, language))}
            />
          </div>
          <div class="row">
            {button('Run', run, 'primary')}
            {button('Compare', compare)}
            {button('Save', save)}
            <span class="muted save-state" role="status">
              {saveStateOf(draft)}
            </span>
          </div>
          <Refusal error={action.error} />
          <DraftNotes program={program} isDeleted={id !== undefined && !base} />
          <CodeEditor
            {...{ code, problems, target }}
            vocabulary={guide}
            onChange={(source) =>
              revise((old) => ({ sources: { ...old.sources, [code.language]: source } }))
            }
            onRun={run}
            onSave={save}
          />
          <CheckStatus check={check} problems={problems} goTo={goTo} />
        </section>
        <div ref={panels}>
          <Panels chosen={panel} onChoose={setPanel}>
            {{
              Match: <MatchPanel {...{ bench, isAsRun, goTo }} />,
              Comparison: (
                <ComparePanel
                  bench={bench}
                  onCompare={compare}
                  onWatch={(example) => attempt(() => bench.replay(example), 'Match')()}
                />
              ),
              Reference: <Reference guide={guide} language={code.language} />,
              Revisions: <Revisions program={program} starters={guide.starters} />,
            }}
          </Panels>
        </div>
      </div>
    </Page>
  );
}

function saveStateOf(draft: ProgramDraft): string {
  if (!draft.base) return 'Not saved yet';
  const { revision } = draft.base;
  return hasUnsavedWork(draft)
    ? `Changed since revision ${revision}`
    : `Saved as revision ${revision}`;
}

/** Each game has a draft of its own, so this only changes the address. */
function GameField({ game }: { game: string }): VNode {
  const { route } = useLocation();
  const { titleOf } = useGames();
  return (
    <SelectField
      path="game"
      label="Game"
      options={useProgramGames().map((value) => ({ value, label: titleOf(value) }))}
      value={game}
      onChange={(chosen) => route(`/programs/new?game=${chosen}`)}
    />
  );
}
