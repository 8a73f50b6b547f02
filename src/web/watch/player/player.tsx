import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { ErrorNote } from '../../components/feedback.js';
import { SideColors } from '../../components/side-colors.js';
import { entryOf } from '../../games/games.js';
import type { MatchEvent, Moment, PlayedMatch } from '../../stage/moment.js';
import { useKeyEvents, useReplay } from '../replay/use-replay.js';
import { Controls } from './controls.js';
import { ClipCue, HighlightList } from './highlights.js';
import { PlayByPlay } from './play-by-play.js';
import { Caption, Scoreboard } from './scoreboard.js';
import { ShortcutList, useShortcuts } from './shortcuts.js';
import type { Show } from './show.js';
import { useHighlights } from './use-highlights.js';
import { usePlayback, type Playhead, type Start } from './use-playback.js';
import './player.css';
import './play-by-play.css';
import './highlights.css';

const NO_EVENTS: MatchEvent[] = [];

interface PlayerProps {
  match: PlayedMatch;
  start: Start;
  /** Leaves out all but the score, the stage and the controls. */
  isBare?: boolean;
  /** Offers the highlights mode, which the page's address then holds. */
  hasHighlights?: boolean;
  /** What follows the player, given the tick on show. */
  children?: (playhead: Playhead) => ComponentChildren;
}

/** Plays back a match of any game. */
export function Player({
  match,
  start,
  isBare = false,
  hasHighlights = false,
  children,
}: PlayerProps): VNode {
  const { scene } = match;
  const { staging } = entryOf(match.game);
  const replay = useReplay(match, staging);
  const keys = useKeyEvents(match, staging);
  const highlights = useHighlights(match.id, hasHighlights);
  const clips = highlights.value;
  const playback = usePlayback(match, replay, start, highlights);
  const player = useRef<HTMLDivElement>(null);
  const theatre = useRef<HTMLDivElement>(null);
  const toggleFullScreen = (): void => {
    if (document.fullscreenElement) void document.exitFullscreen();
    else if (document.fullscreenEnabled) void theatre.current?.requestFullscreen();
  };
  const keyEvents = keys.value ?? NO_EVENTS;
  const show: Show = { match, staging, playback, keyEvents, highlights, toggleFullScreen };
  useShortcuts(show, player);

  // After a seek, the old picture stays until the new one has arrived.
  const shown = useRef<Moment | undefined>(undefined);
  const moment = (shown.current = replay.momentAt(playback.position) ?? shown.current);
  const error = replay.errorAt(playback.position);
  const lacksClips = highlights.isOn && !clips && !highlights.error;
  const isWaiting = (lacksClips || !replay.has(playback.position)) && !error;

  const details = useMemo(
    () => moment && <staging.Details scene={scene} frame={moment.frame} />,
    [moment?.frame.tick],
  );
  const sequel = useMemo(() => children?.(playback), [playback.tick, playback.isPlaying, children]);
  return (
    <SideColors of={match}>
      <div ref={player} class={isBare ? 'player bare' : 'player'}>
        <div ref={theatre} class="card theatre" aria-busy={isWaiting}>
          {moment ? (
            <>
              <Scoreboard show={show} frame={moment.frame} />
              <div class="stage-place">
                <staging.Stage {...moment} scene={scene} keyEvents={keyEvents} />
                {clips && <ClipCue show={show} clips={clips} />}
              </div>
              <Caption show={show} moment={moment} />
            </>
          ) : (
            <div class="curtain" />
          )}
          {isWaiting && <p class="loading badge">Loading…</p>}
          <ErrorNote error={error} retry={() => replay.retry()} />
          <ErrorNote error={error ? undefined : keys.error} retry={keys.reload} />
          <ErrorNote error={error ? undefined : highlights.error} retry={highlights.reload} />
          {moment && <Controls show={show} />}
        </div>
        {!isBare && moment && (
          <>
            {clips ? (
              <HighlightList show={show} clips={clips} />
            ) : (
              <PlayByPlay show={show} events={moment.events} />
            )}
            <div class="card stack stage-details">
              {details}
              <ShortcutList show={show} />
            </div>
          </>
        )}
      </div>
      {sequel}
    </SideColors>
  );
}
