import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { sideClass, sideOfEvent } from '../../stage/reading.js';
import { ClipMarks } from './highlights.js';
import { timeOf, type Show } from './show.js';

/** More marks than this would lie on top of each other. */
const MAX_MARKS = 150;

export function SeekBar({ show }: { show: Show }): VNode {
  const { position, tick, lastTick, seek } = show.playback;
  const clips = show.highlights.value;
  const marks = useMemo(
    () => (clips ? <ClipMarks show={show} clips={clips} /> : <Marks show={show} />),
    [show.keyEvents, clips],
  );
  return (
    <div class="seek-bar">
      {marks}
      <input
        type="range"
        aria-label="Seek"
        aria-valuetext={`${timeOf(show, tick)}, tick ${tick} of ${lastTick}`}
        style={{ '--at': Math.min(position / lastTick, 1) }}
        max={lastTick}
        value={tick}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** They are for the mouse. The keyboard has the buttons for the previous and the next. */
function Marks({ show }: { show: Show }): VNode {
  const { lastTick, seek } = show.playback;
  const byPlace = new Map(
    show.keyEvents.map((event) => [Math.round((event.tick / lastTick) * MAX_MARKS), event]),
  );
  return (
    <div class="key-marks" aria-hidden="true">
      {[...byPlace.values()].map((event) => (
        <span
          key={event.sequence}
          class={`event-mark ${sideClass(sideOfEvent(show.match.scene, event))}`}
          style={{ left: `${(event.tick / lastTick) * 100}%` }}
          title={`${timeOf(show, event.tick)} · ${event.text}`}
          onClick={() => seek(event.tick)}
        />
      ))}
    </div>
  );
}
