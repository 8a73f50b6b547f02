import type { VNode } from 'preact';
import { useRun } from '../../api/hooks.js';
import { Empty, Loaded } from '../../components/feedback.js';
import { RunControls } from '../../components/run-controls.js';
import { isPlayed, type PlayedMatch } from '../../stage/moment.js';
import { prefersStillness } from '../../stage/stillness.js';
import { Player } from '../../watch/player/player.js';
import { Verdict } from '../../watch/player/scoreboard.js';
import { FailureNote, ProgramLogView } from '../../watch/program-log/program-log.js';
import type { Place } from '../code/extensions.js';
import { TrialSettings } from './trial-settings.js';
import type { Bench } from './use-bench.js';

interface MatchPanelProps {
  bench: Bench;
  /** Whether the editor still has the code that played. */
  isAsRun: boolean;
  goTo: (place: Place) => void;
}

export function MatchPanel(props: MatchPanelProps): VNode {
  const { match } = props.bench.trials;
  return (
    <>
      <TrialSettings bench={props.bench} />
      {match ? (
        <LastMatch key={match.id} id={match.id} {...props} />
      ) : (
        <Empty>Press Run to play a match here. The code need not be saved.</Empty>
      )}
    </>
  );
}

function LastMatch({ id, ...props }: MatchPanelProps & { id: string }): VNode {
  const run = useRun('matches', id);
  const { log } = props.bench;
  const reload = (): void => {
    run.reload();
    log.reload();
  };
  return (
    <Loaded from={run}>
      {(match) =>
        isPlayed(match) ? (
          // The log says where the replay is to begin.
          <Loaded from={log}>{() => <Played match={match} {...props} />}</Loaded>
        ) : (
          <RunControls kind="matches" run={match} onChange={reload} />
        )
      }
    </Loaded>
  );
}

function Played({ match, bench, isAsRun, goTo }: MatchPanelProps & { match: PlayedMatch }): VNode {
  const { side } = bench.trials.match!;
  const log = bench.log.value;
  const failure = log?.error;
  const start = { tick: failure?.tick ?? 0, isPlaying: !failure && !prefersStillness() };
  const { line, column } = failure ?? {};
  return (
    <>
      {failure && (
        <FailureNote failure={failure}>
          {typeof line === 'number' && (
            <button type="button" onClick={() => goTo({ line, column })}>
              Go to line {line}
            </button>
          )}
        </FailureNote>
      )}
      <p class="row spread match-outcome">
        <span role="status">
          {!failure && <Verdict match={match} />}{' '}
          {!isAsRun && <span class="badge">The code has changed since</span>}
        </span>
        <a href={`/matches/${match.id}`}>Open the match</a>
      </p>
      <Player match={match} start={start} isBare>
        {(playhead) =>
          log && (
            <div class="card">
              <ProgramLogView {...{ match, side, playhead, log }} />
            </div>
          )
        }
      </Player>
    </>
  );
}
