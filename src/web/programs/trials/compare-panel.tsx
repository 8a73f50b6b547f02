import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { useRun } from '../../api/hooks.js';
import { isSameCode } from '../../api/programs.js';
import { Loaded } from '../../components/feedback.js';
import { SelectField } from '../../components/fields.js';
import { RunControls } from '../../components/run-controls.js';
import { Share } from '../../components/share.js';
import { count, counted, failureText } from '../../format.js';
import { entryOf } from '../../games/games.js';
import { judge } from './judgement.js';
import { PLAYBOOK, rivalName, type Trials } from './trial.js';
import type { Bench, Example } from './use-bench.js';

interface ComparePanelProps {
  bench: Bench;
  onCompare: () => void;
  onWatch: (example: Example) => void;
}

export function ComparePanel({ bench, onCompare, onWatch }: ComparePanelProps): VNode {
  const { workshop, subject, trials, revise, rival, matches } = bench;
  const latest = subject.base?.revision ?? 0;
  const revisions = Array.from({ length: latest }, (_, index) => latest - index);
  const { comparison } = trials;
  return (
    <>
      {comparison && <LastComparison key={comparison.id} {...{ comparison, bench, onWatch }} />}
      <div class="card stack">
        <div class="row comparison-terms">
          <SelectField
            path="rival"
            label="Compare with"
            options={[PLAYBOOK, ...revisions].map((revision) => ({
              value: String(revision),
              label: rivalName(revision),
            }))}
            value={String(rival)}
            onChange={(chosen) => revise({ rival: Number(chosen) })}
          />
          <button type="button" onClick={onCompare}>
            Play {count(matches)} matches
          </button>
        </div>
        <p class="muted">
          Both get the line-up and the rules of the Match tab, and play new seeds from both sides.
          {latest === 0 && ' Save the program, and you can compare later changes with it.'}
          {entryOf(workshop.game).practice.fewerMatches &&
            ` This game's matches are long, so only ${matches} are played, and only a large difference will show.`}
        </p>
      </div>
    </>
  );
}

interface LastComparisonProps extends Pick<ComparePanelProps, 'bench' | 'onWatch'> {
  comparison: NonNullable<Trials['comparison']>;
}

function LastComparison(props: LastComparisonProps): VNode {
  const loading = useRun('experiments', props.comparison.id);
  return (
    <Loaded from={loading}>
      {(run) =>
        run.result ? (
          <Findings findings={run.result} {...props} />
        ) : (
          <RunControls kind="experiments" run={run} onChange={loading.reload} />
        )
      }
    </Loaded>
  );
}

function Findings(props: LastComparisonProps & { findings: Schemas['ExperimentResult'] }): VNode {
  const { findings, comparison, bench, onWatch } = props;
  const { trials, homeWins, awayWins, draws, homeForfeits, forfeits, examples } = findings;
  const { headline, meaning, tone } = judge(findings, comparison.rival);
  const rival = rivalName(comparison.rival);
  const isAhead = homeWins >= awayWins;
  const watch = (label: string, example?: Example | null): VNode | null =>
    example ? (
      <button type="button" onClick={() => onWatch(example)}>
        {label}
      </button>
    ) : null;
  return (
    <section class={`card stack judgement ${tone}`} aria-label="Verdict">
      <h2 aria-live="polite">{headline}</h2>
      <p>
        Of {counted(trials, 'match', 'matches')}, this code won {count(homeWins)}, lost{' '}
        {count(awayWins)} and drew {count(draws)}. {meaning}
      </p>
      <dl>
        <dt>This code wins</dt>
        <dd>
          <Share of={findings.homeWinRate} />
        </dd>
        <dt>{rival} wins</dt>
        <dd>
          <Share of={findings.awayWinRate} />
        </dd>
      </dl>
      <p class="muted">
        The true rates very likely (95%) lie within the brackets.
        {homeForfeits === 0 && ' This code never forfeited.'}
      </p>
      {forfeits.map(({ entrant, cause, matches, example }) => (
        <div key={`${entrant} ${cause}`} class={entrant === 'home' ? 'note error row' : 'note row'}>
          <span>
            {entrant === 'home' ? 'This code' : rival} forfeited {count(matches)} of {count(trials)}
            : it {failureText(cause)}.
          </span>
          {entrant === 'home' && watch('Show me why', example)}
        </div>
      ))}
      {!isSameCode(comparison.code, bench.subject.code) && (
        <p class="note">The code has changed since this comparison.</p>
      )}
      <div class="row">
        {watch('Watch a win', isAhead ? examples.typicalWin : examples.upset)}
        {watch('Watch a loss', isAhead ? examples.upset : examples.typicalWin)}
        <a href={`/experiments/${comparison.id}`}>Open the experiment</a>
      </div>
    </section>
  );
}
