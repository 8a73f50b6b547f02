// What the player shows of its highlights mode.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { sideClass, sideOfEvent } from '../../stage/reading.js';
import { moveFocus, scrollToCurrent } from './play-by-play.js';
import { clipAt, ticksSkippedBefore } from './reel.js';
import { timeOf, type Show } from './show.js';
import type { Highlight } from './use-highlights.js';

interface HighlightsProps {
  show: Show;
  clips: Highlight[];
}

/** The place of the clip on show, or −1 between two. */
function placeOnShow({ show, clips }: HighlightsProps): number {
  const place = clipAt(clips, show.playback.tick);
  return show.playback.tick >= (clips[place]?.fromTick ?? Infinity) ? place : -1;
}

/** Names the clip on show. Each new one is a new element, which starts the wipe of a cut. */
export function ClipCue(props: HighlightsProps): VNode | null {
  const { show, clips } = props;
  const place = placeOnShow(props);
  if (place < 0) return null;
  return (
    <div key={place} class={ticksSkippedBefore(clips, place) > 0 ? 'clip-cue cut' : 'clip-cue'}>
      <p class="badge">
        Highlight {place + 1} of {clips.length} · {timeOf(show, clips[place]!.fromTick)}
      </p>
    </div>
  );
}

/** They have no side and no text, which would give the match away. */
export function ClipMarks({ show, clips }: HighlightsProps): VNode {
  const { lastTick, seek } = show.playback;
  const along = (tick: number): string => `${(tick / lastTick) * 100}%`;
  return (
    <div class="key-marks" aria-hidden="true">
      {clips.map(({ fromTick, toTick }, place) => (
        <span
          key={fromTick}
          class="clip-mark"
          style={{ left: along(fromTick), width: along(toTick - fromTick) }}
          title={`${timeOf(show, fromTick)} · Highlight ${place + 1}`}
          onClick={() => seek(fromTick)}
        />
      ))}
    </div>
  );
}

/** Like the play-by-play, whose place it takes, it never tells what the viewer has yet to see. */
export function HighlightList(props: HighlightsProps): VNode {
  const { show, clips } = props;
  const list = useRef<HTMLOListElement>(null);
  const current = placeOnShow(props);
  const seen = clips.findLastIndex(({ event }) => event.tick <= show.playback.furthestTick);
  useLayoutEffect(() => {
    if (current >= 0) scrollToCurrent(list.current);
  }, [current, seen]);

  const lineOf = ({ fromTick, event, text }: Highlight, place: number): VNode => {
    const isSeen = place <= seen;
    const side = isSeen ? sideOfEvent(show.match.scene, event) : undefined;
    return (
      <li key={fromTick} class={isSeen ? undefined : 'later'}>
        <button
          type="button"
          aria-current={place === current}
          tabIndex={place === Math.max(current, 0) ? 0 : -1}
          onClick={() => show.playback.seek(fromTick)}
        >
          <span class="number muted">{timeOf(show, fromTick)}</span>
          <span class={`event-mark ${sideClass(side)}`} />
          <span>{isSeen ? text : `Highlight ${place + 1}`}</span>
        </button>
      </li>
    );
  };
  const lines = useMemo(() => clips.map(lineOf), [clips, current, seen]);
  return (
    <section class="card play-by-play" aria-label="Highlights">
      <h2>Highlights</h2>
      <ol ref={list} onKeyDown={moveFocus}>
        {lines}
      </ol>
    </section>
  );
}
