import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, unwrap, type Schemas } from '../../api/api.js';
import { linkToken } from '../../api/credentials.js';
import { useLoad } from '../../api/hooks.js';
import { ownId } from '../../api/ownership.js';
import { hasCode } from '../../api/programs.js';
import { Loaded } from '../../components/feedback.js';
import { SideName } from '../../components/side-name.js';
import { count, failureText, percent } from '../../format.js';
import type { PlayedMatch, Side } from '../../stage/moment.js';
import { sideKey, SIDES } from '../../stage/reading.js';
import type { Playhead } from '../player/use-playback.js';
import { Decision } from './decision.js';
import { Output } from './output.js';
import './program-log.css';

export type ProgramLog = Schemas['ProgramLog'];
export type Failure = NonNullable<ProgramLog['error']>;

export function readProgramLog(id: string, side: Side, signal: AbortSignal): Promise<ProgramLog> {
  const params = { path: { id }, query: { side } };
  return unwrap(api.GET('/v1/matches/{id}/program-log', { params, signal }));
}

interface SideLogProps {
  match: PlayedMatch;
  side: Side;
  playhead: Playhead;
}

/** For a match's page. No link may read a log, and a key is only asked to once it is unfolded. */
export function ProgramLogs({ match, playhead }: Omit<SideLogProps, 'side'>): VNode {
  const sides = SIDES.filter((side) => mayOfferLog(match, side));
  return (
    <>
      {sides.map((side) => (
        <FoldedLog key={side} {...{ match, side, playhead }} />
      ))}
    </>
  );
}

/** In a league a user has only its own side's. */
function mayOfferLog(match: PlayedMatch, side: Side): boolean {
  const { program, userId } = match[sideKey(side)];
  const isRivals = ownId() !== null && Boolean(match.leagueId) && userId !== ownId();
  return Boolean(program) && linkToken() === null && !isRivals;
}

function FoldedLog(props: SideLogProps): VNode {
  const { match, side } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="card" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        Program log: <SideName side={side}>{match[sideKey(side)].program?.name}</SideName>
      </summary>
      {isOpen && <UnfoldedLog {...props} />}
    </details>
  );
}

function UnfoldedLog(props: SideLogProps): VNode {
  const { match, side, playhead } = props;
  const loading = useLoad((signal) => readProgramLog(match.id, side, signal), [match.id, side]);
  if (hasCode(loading.error, 'FORBIDDEN')) {
    return (
      <p class="note">
        This log is private.{' '}
        {ownId() === null
          ? 'Only the key that gave the program, or one that may manage this workspace, can read it.'
          : 'You can read only those of your own programs.'}
      </p>
    );
  }
  const failure = loading.value?.error;
  return (
    <div class="stack">
      {failure && (
        <FailureNote failure={failure}>
          <button type="button" onClick={() => playhead.pauseAt(failure.tick)}>
            Go to tick {count(failure.tick)}
          </button>
        </FailureNote>
      )}
      <Loaded from={loading}>{(log) => <ProgramLogView {...props} log={log} />}</Loaded>
    </div>
  );
}

/** What a program printed, saw, answered and burnt, in step with the replay. */
export function ProgramLogView({ log, ...props }: SideLogProps & { log: ProgramLog }): VNode {
  return (
    <div class="program-log">
      <Output log={log} playhead={props.playhead} />
      <Decision {...props} failedAt={log.error?.tick} />
      <Fuel match={props.match} log={log} />
    </div>
  );
}

export function FailureNote({
  failure,
  children,
}: {
  failure: Failure;
  children?: VNode | false;
}): VNode {
  const { cause, tick, line, message } = failure;
  return (
    <div class="note error failure" role="alert">
      <p>
        <strong>
          The program {failureText(cause)} at tick {count(tick)}
          {line ? `, on line ${line}` : ''}, and forfeited.
        </strong>
      </p>
      <pre>{message}</pre>
      {children}
    </div>
  );
}

function Fuel({ match, log }: { match: PlayedMatch; log: ProgramLog }): VNode {
  const { rules } = match.config as { rules: Partial<Record<string, number>> };
  const shareOf = (burnt: number, allowed?: number): string =>
    allowed
      ? ` (${burnt < allowed / 1000 ? 'under 0.1%' : percent(burnt / allowed)} of the limit)`
      : '';
  return (
    <p class="muted fuel">
      <strong>Fuel:</strong> {count(log.fuel)} in the match{shareOf(log.fuel, rules.matchFuel)}, and
      at most {count(log.mostFuel)} in one decision{shareOf(log.mostFuel, rules.decisionFuel)}.
    </p>
  );
}
