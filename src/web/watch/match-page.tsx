import type { VNode } from 'preact';
import { useLocation, useRoute } from 'preact-iso';
import type { Schemas } from '../api/api.js';
import { withLinkToken } from '../api/credentials.js';
import { useRun } from '../api/hooks.js';
import { Empty, Loaded } from '../components/feedback.js';
import { Page } from '../components/page.js';
import { RunControls } from '../components/run-controls.js';
import { dateAndTime } from '../format.js';
import { useGames } from '../games/games.js';
import { isPlayed } from '../stage/moment.js';
import { prefersStillness } from '../stage/stillness.js';
import { MatchFiles } from './match-files.js';
import { MatchLinks } from './match-links.js';
import { MatchResult } from './match-result.js';
import { MatchTerms } from './match-terms.js';
import { Player } from './player/player.js';
import type { Start } from './player/use-playback.js';
import { ProgramLogs } from './program-log/program-log.js';
import './match-page.css';

type Match = Schemas['Match'];

const WHY_NO_REPLAY: Partial<Record<Match['status'], string>> = {
  QUEUED: 'This match is waiting for its turn. Its replay will appear here.',
  RUNNING: 'This match is being played. Its replay will appear here.',
  PAUSED: 'This match is on hold. It has no replay until it is resumed.',
  FAILED: 'This match could not be played, so it has no replay.',
  CANCELLED: 'This match was cancelled, so it has no replay.',
};

export function MatchPage(): VNode {
  const run = useRun('matches', useRoute().params.id!);
  const start = useStart(true);
  const games = useGames();
  return (
    <Loaded from={run}>
      {(match) => (
        <Page title={titleOf(match)} lead={outline(match, games.titleOf(match.game))}>
          <MatchTerms match={match} />
          <RunControls kind="matches" run={match} onChange={run.reload} />
          {isPlayed(match) ? (
            <Player key={`${match.id} ${start.tick}`} match={match} start={start} hasHighlights>
              {(playhead) => (
                <>
                  <ProgramLogs match={match} playhead={playhead} />
                  <MatchResult match={match} isDue={playhead.tick === playhead.lastTick} />
                  <div class="columns">
                    <MatchLinks match={match} tick={playhead.tick} />
                    <MatchFiles id={match.id} />
                  </div>
                </>
              )}
            </Player>
          ) : (
            <Empty>{WHY_NO_REPLAY[match.status]}</Empty>
          )}
        </Page>
      )}
    </Loaded>
  );
}

/** For a frame in another site's page. */
export function EmbeddedMatchPage(): VNode {
  const run = useRun('matches', useRoute().params.id!);
  const start = useStart(false);
  return (
    <Loaded from={run}>
      {(match) => (
        <>
          <h1 class="visually-hidden">{titleOf(match)}</h1>
          {isPlayed(match) ? (
            <Player key={match.id} match={match} start={start} isBare hasHighlights />
          ) : (
            <Empty>{WHY_NO_REPLAY[match.status]}</Empty>
          )}
          <a class="embed-credit" href={withLinkToken(`/matches/${match.id}`)} target="_blank">
            Open in Scrimmage
          </a>
        </>
      )}
    </Loaded>
  );
}

/** A link to a moment, `?tick=`, waits there unless it also says `?autoplay`. */
function useStart(playsUnasked: boolean): Start {
  const { query } = useLocation();
  const tick = Number.parseInt(query.tick ?? '', 10);
  const isMoment = !Number.isNaN(tick);
  const wantsPlay = 'autoplay' in query || (playsUnasked && !isMoment);
  return { tick: isMoment ? tick : 0, isPlaying: wantsPlay && !prefersStillness() };
}

function titleOf({ home, away }: Match): string {
  return `${home.name} v ${away.name}`;
}

function outline({ seed, rated, createdAt }: Match, gameTitle: string): string {
  return [gameTitle, dateAndTime(createdAt), `Seed ${seed}`, rated && 'Rated']
    .filter(Boolean)
    .join(' · ');
}
