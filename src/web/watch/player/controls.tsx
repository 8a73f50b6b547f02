import type { VNode } from 'preact';
import { SeekBar } from './seek-bar.js';
import { nameOfStops, seekStop, toggleHighlights } from './shortcuts.js';
import { timeOf, type Show } from './show.js';
import { SPEEDS } from './use-playback.js';

const ICONS = {
  Play: 'M7 4v16l13-8z',
  Pause: 'M6 5h4v14H6zm8 0h4v14h-4z',
  'Step back': 'M13 6v12l-8-6zm3 0h3v12h-3z',
  'Step forward': 'M11 6v12l8-6zM5 6h3v12H5z',
  Previous: 'M3 6h2v12H3zm10 0v12l-8-6zm8 0v12l-8-6z',
  Next: 'M19 6h2v12h-2zm-8 0v12l8-6zM3 6v12l8-6z',
  Highlights: 'M12 3l2.6 6 6.4.6-4.8 4.3 1.4 6.4-5.6-3.3-5.6 3.3 1.4-6.4L3 9.6 9.4 9z',
  'Full screen': 'M4 4h6v2H6v4H4zm16 0v6h-2V6h-4V4zM4 20v-6h2v4h4v2zm16 0h-6v-2h4v-4h2z',
};

export function Controls({ show }: { show: Show }): VNode {
  const { isPlaying, speed, tick, lastTick, toggle, step, setSpeed } = show.playback;
  const stops = nameOfStops(show);
  return (
    <div class="player-controls">
      <SeekBar show={show} />
      {stops && <IconButton name="Previous" of={stops} onClick={() => seekStop(show, -1)} />}
      <IconButton name="Step back" onClick={() => step(-1)} />
      <IconButton name={isPlaying ? 'Pause' : 'Play'} class="primary" onClick={toggle} />
      <IconButton name="Step forward" onClick={() => step(1)} />
      {stops && <IconButton name="Next" of={stops} onClick={() => seekStop(show, 1)} />}
      <span class="elapsed number muted">
        {timeOf(show, tick)} / {timeOf(show, lastTick)}
      </span>
      {show.highlights.isOffered && (
        <IconButton
          name="Highlights"
          class="highlights-toggle"
          aria-pressed={show.highlights.isOn}
          onClick={() => toggleHighlights(show)}
        >
          <span>Highlights</span>
        </IconButton>
      )}
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {option}×
          </option>
        ))}
      </select>
      {document.fullscreenEnabled && (
        <IconButton name="Full screen" onClick={show.toggleFullScreen} />
      )}
    </div>
  );
}

function IconButton({
  name,
  of,
  children,
  ...button
}: {
  name: keyof typeof ICONS;
  /** What follows the name in its label. */
  of?: string;
  class?: string;
  'aria-pressed'?: boolean;
  children?: VNode;
  onClick: () => void;
}): VNode {
  const label = of ? `${name} ${of}` : name;
  return (
    <button {...button} type="button" aria-label={label} title={label}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
      {children}
    </button>
  );
}
