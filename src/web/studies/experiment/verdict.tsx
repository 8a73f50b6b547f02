import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { SideName } from '../../components/side-name.js';
import { count, counted, failureText, interval, percent } from '../../format.js';
import { contestIn, describeRules } from '../question.js';
import { WatchButton } from '../watch-button.js';

export interface FindingsProps {
  run: Schemas['Experiment'];
  findings: Schemas['ExperimentFindings'];
}

/** The answer in plain words, and the matches that are worth watching. */
export function Verdict({ run, findings }: FindingsProps): VNode {
  const { trials, draws, precisionReached, examples } = findings;
  const sides = contestIn(run, findings);
  const home = { side: 'HOME' as const, name: sides.home.name, rate: findings.homeWinRate };
  const away = { side: 'AWAY' as const, name: sides.away.name, rate: findings.awayWinRate };
  const [leader, other] = findings.homeWins >= findings.awayWins ? [home, away] : [away, home];
  const leaderName = <SideName side={leader.side}>{leader.name}</SideName>;
  const headline = (): VNode | string => {
    if (draws === trials) return 'Every match was a draw';
    return leader.rate.low > other.rate.high ? <>{leaderName} is stronger</> : 'Too close to call';
  };
  return (
    <section class="card stack verdict" aria-label="Verdict">
      <h2>{headline()}</h2>
      <p>
        Of {counted(trials, 'match', 'matches')}, <bdi>{leader.name}</bdi> won{' '}
        <strong>{percent(leader.rate.estimate)}</strong> and <bdi>{other.name}</bdi> won{' '}
        <strong>{percent(other.rate.estimate)}</strong>
        {draws > 0 && `, with ${count(draws)} drawn`}.{' '}
        {draws < trials && (
          <>
            {' '}
            In the long run, <bdi>{leader.name}</bdi> would very likely win {interval(leader.rate)}.
          </>
        )}{' '}
        {describeRules(run, examples.longest.input)}
      </p>
      {findings.forfeits.map(({ entrant, cause, matches, example }) => (
        <div key={`${entrant} ${cause}`} class="note row">
          <span>
            <bdi>{(entrant === 'home' ? home : away).name}</bdi> forfeited{' '}
            {counted(matches, 'match', 'matches')}: its program {failureText(cause)}.
          </span>
          <WatchButton input={example.input}>Watch one</WatchButton>
        </div>
      ))}
      {precisionReached === false && (
        <p class="note">That is less sure than was asked for. More matches would narrow it.</p>
      )}
      <div class="row">
        {examples.typicalWin && (
          <WatchButton input={examples.typicalWin.input} isPrimary>
            Watch a typical win
          </WatchButton>
        )}
        {examples.upset && <WatchButton input={examples.upset.input}>Watch an upset</WatchButton>}
        <WatchButton input={examples.longest.input}>Watch the longest match</WatchButton>
      </div>
    </section>
  );
}
