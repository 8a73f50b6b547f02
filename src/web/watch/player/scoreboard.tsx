import type { VNode } from 'preact';
import { SideName } from '../../components/side-name.js';
import { count, words } from '../../format.js';
import { entryOf } from '../../games/games.js';
import type { Frame, Moment, PlayedMatch } from '../../stage/moment.js';
import { sideClass, sideKey, SIDES } from '../../stage/reading.js';
import { timeOf, type Show } from './show.js';

/** One blow can strike a whole team. The play-by-play has the rest. */
const MAX_CAPTIONED = 3;

export function Scoreboard({ show, frame }: { show: Show; frame: Frame }): VNode {
  const { match, staging } = show;
  const [home, away] = SIDES.map((side) => (
    <div key={side} class={`contender ${sideClass(side)}`}>
      <SideName side={side}>{match.scene[sideKey(side)].name}</SideName>
      <strong class="number">{count(frame[`${sideKey(side)}Score`])}</strong>
    </div>
  ));
  return (
    <div class="scoreboard" role="group" aria-label="Score">
      {home}
      <div class="clock number">
        <strong>{timeOf(show, frame.tick)}</strong>
        <span class="muted">{staging.period?.(frame) ?? staging.scoreLabel}</span>
      </div>
      {away}
    </div>
  );
}

/** Says what has just happened, and at the end who won. Only that is read out unasked. */
export function Caption({ show, moment }: { show: Show; moment: Moment }): VNode {
  const { tick } = moment.frame;
  const hasEnded = tick === show.playback.lastTick;
  const told = moment.events.filter(
    (event) => event.tick <= tick && !show.staging.minorTypes?.includes(event.type),
  );
  const latest = told.filter((event) => event.tick === told.at(-1)!.tick);
  const sentences = latest.slice(0, MAX_CAPTIONED).map(({ text }) => text);
  if (latest.length > MAX_CAPTIONED) sentences.push(`And ${latest.length - MAX_CAPTIONED} more.`);
  return (
    <div class="caption-place">
      <div class={hasEnded ? 'caption final' : 'caption'}>
        {!hasEnded && <p>{sentences.join(' ')}</p>}
        <p role="status">{hasEnded && <Verdict match={show.match} />}</p>
      </div>
    </div>
  );
}

export function Verdict({ match }: { match: PlayedMatch }): VNode {
  const { result, scene, game } = match;
  const { winner, reason } = result;
  const forfeit = winner ? 'By forfeit: its rival’s program failed' : 'Both programs failed';
  return (
    <>
      <strong>
        {winner ? (
          <>
            <SideName side={winner}>{scene[sideKey(winner)].name}</SideName> wins
          </>
        ) : (
          'A draw'
        )}
      </strong>{' '}
      ·{' '}
      {reason === 'FORFEIT' ? forfeit : (entryOf(game).staging.reasons?.[reason] ?? words(reason))}
    </>
  );
}
