import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { CheckField } from '../../components/fields.js';
import type { MatchEvent } from '../../stage/moment.js';
import { sideClass, sideOfEvent } from '../../stage/reading.js';
import { timeOf, type Show } from './show.js';

/** The lines on each side of the playhead. The transcript has them all. */
const REACH = 60;
/** How long the list stands still after a mouse or a finger has moved on it. */
const HOLD_MILLISECONDS = 1000;

/** It never tells what the viewer has yet to see, but keeps what they have gone back from. */
export function PlayByPlay({ show, events }: { show: Show; events: MatchEvent[] }): VNode {
  const [isKeyOnly, setKeyOnly] = useState(false);
  const { tick, furthestTick } = show.playback;

  const listed = isKeyOnly ? show.keyEvents : events;
  const current = listed.findLastIndex((event) => event.tick <= tick);
  const seen = listed.findLastIndex((event) => event.tick <= furthestTick);
  const lines = useMemo(
    () => (
      <Lines
        show={show}
        events={listed.slice(Math.max(0, current - REACH), Math.min(seen, current + REACH) + 1)}
        current={listed[current]}
      />
    ),
    [listed, current, seen, show.keyEvents],
  );
  return (
    <section class="card play-by-play" aria-label="Play-by-play">
      <div class="row spread">
        <h2>Play-by-play</h2>
        {show.staging.keyTypes && (
          <CheckField path="keyOnly" label="Key events" value={isKeyOnly} onChange={setKeyOnly} />
        )}
      </div>
      {lines}
    </section>
  );
}

interface LinesProps {
  show: Show;
  events: MatchEvent[];
  current: MatchEvent | undefined;
}

function Lines({ show, events, current }: LinesProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  const heldUntil = useRef(0);
  const hold = (): void => void (heldUntil.current = performance.now() + HOLD_MILLISECONDS);
  useLayoutEffect(() => {
    // A line must not slip away from one who is aiming at it, but a resting mouse holds nothing.
    if (performance.now() >= heldUntil.current) scrollToCurrent(list.current);
  });
  if (events.length === 0) return <p class="muted">Nothing has happened yet.</p>;
  const keySequences = new Set(show.keyEvents.map(({ sequence }) => sequence));
  return (
    <ol
      ref={list}
      onKeyDown={moveFocus}
      onPointerMove={hold}
      onPointerDown={hold}
      onTouchMove={hold}
      onWheel={hold}
    >
      {events.map((event) => (
        <li
          key={event.sequence}
          class={event.sequence > (current?.sequence ?? -1) ? 'later' : undefined}
        >
          <button
            type="button"
            class={keySequences.has(event.sequence) ? 'key' : undefined}
            aria-current={event === current}
            tabIndex={event === (current ?? events[0]) ? 0 : -1}
            onClick={() => show.playback.seek(event.tick)}
          >
            <span class="number muted">{timeOf(show, event.tick)}</span>
            <span class={`event-mark ${sideClass(sideOfEvent(show.match.scene, event))}`} />
            <span>{event.text}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Unlike `scrollIntoView`, this leaves the page where it is. */
export function scrollToCurrent(list: HTMLElement | null): void {
  const line = list?.querySelector<HTMLElement>('[aria-current=true]');
  list?.scrollTo({ top: line ? line.offsetTop - list.clientHeight * 0.6 : 0 });
}

/** The list is one stop for the Tab key. Within it, the arrows move. */
export function moveFocus(event: KeyboardEvent): void {
  if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
  event.preventDefault();
  const line = (event.target as Element).closest('li');
  const next = event.key === 'ArrowUp' ? line?.previousElementSibling : line?.nextElementSibling;
  next?.querySelector('button')?.focus();
}
