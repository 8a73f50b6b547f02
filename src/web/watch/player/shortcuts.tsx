import type { RefObject, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Show } from './show.js';
import { SPEEDS } from './use-playback.js';

const SKIP_SECONDS = 10;

interface Shortcut {
  /** Values of `KeyboardEvent.key`, in lower case. Of a pair, the first goes back. */
  keys: [string] | [string, string];
  meaning: string;
  act: (show: Show, direction: 1 | -1) => void;
}

const SHORTCUTS: Shortcut[] = [
  { keys: [' '], meaning: 'Play or pause', act: ({ playback }) => playback.toggle() },
  {
    keys: ['arrowleft', 'arrowright'],
    meaning: 'Step back or forward',
    act: ({ playback }, direction) => playback.step(direction),
  },
  {
    keys: ['j', 'l'],
    meaning: `Skip ${SKIP_SECONDS} seconds`,
    act: ({ playback, match }, direction) =>
      playback.seek(playback.tick + direction * Math.round(SKIP_SECONDS / match.scene.tickSeconds)),
  },
  { keys: ['p', 'n'], meaning: 'Previous or next key event or highlight', act: seekStop },
  { keys: ['h'], meaning: 'Only the highlights', act: toggleHighlights },
  {
    keys: ['home', 'end'],
    meaning: 'Start or end',
    act: ({ playback }, direction) => playback.seek(direction * Infinity),
  },
  {
    keys: ['-', '+'],
    meaning: 'Slower or faster',
    act: ({ playback: { speed, setSpeed } }, direction) =>
      setSpeed(SPEEDS[SPEEDS.indexOf(speed) + direction] ?? speed),
  },
  { keys: ['f'], meaning: 'Full screen', act: (show) => show.toggleFullScreen() },
];

const KEY_CAPS: Partial<Record<string, string>> = { ' ': 'Space', arrowleft: '←', arrowright: '→' };

/** What the buttons for the previous and the next stop at, if there is anything. */
export function nameOfStops({ staging, highlights }: Show): 'highlight' | 'key event' | undefined {
  return highlights.isOn ? 'highlight' : staging.keyTypes && 'key event';
}

export function seekStop(
  { playback, keyEvents, highlights, match }: Show,
  direction: 1 | -1,
): void {
  const stops =
    highlights.value?.map(({ fromTick }) => fromTick) ?? keyEvents.map(({ tick }) => tick);
  // Without a second's grace, going back while playing would never get past the latest event.
  const grace = playback.isPlaying ? playback.speed / match.scene.tickSeconds : 0;
  const found =
    direction > 0
      ? stops.find((tick) => tick > playback.tick)
      : stops.findLast((tick) => tick < playback.tick - grace);
  playback.seek(found ?? direction * Infinity);
}

/** Whoever asks for the highlights at the end of a match wants to see them from the start. */
export function toggleHighlights({ highlights, playback }: Show): void {
  highlights.turn(!highlights.isOn);
  if (highlights.isOn || playback.tick < playback.lastTick) return;
  playback.seek(0);
  if (!playback.isPlaying) playback.toggle();
}

function shortcutsOf(show: Show): Shortcut[] {
  return SHORTCUTS.filter(({ act }) =>
    act === seekStop ? nameOfStops(show) : act !== toggleHighlights || show.highlights.isOffered,
  );
}

/** The keys work while the focus is in the player, or on nothing in particular. */
export function useShortcuts(show: Show, player: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const shortcut = shortcutsOf(show).find(({ keys }) => keys.includes(key));
      if (!shortcut || !isForPlayer(event, player.current)) return;
      event.preventDefault();
      shortcut.act(show, key === shortcut.keys[0] ? -1 : 1);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}

function isForPlayer(event: KeyboardEvent, player: HTMLElement | null): boolean {
  const { target, key, altKey, ctrlKey, metaKey } = event;
  if (altKey || ctrlKey || metaKey || !(target instanceof Element)) return false;
  if (target.matches('select')) return false;
  if (key === ' ' && target.matches('button, summary, input:not([type=range])')) return false;
  return target.contains(player) || player?.contains(target) === true;
}

export function ShortcutList({ show }: { show: Show }): VNode {
  return (
    <ul class="shortcuts muted" aria-label="Keys">
      {shortcutsOf(show).map(({ keys, meaning }) => (
        <li key={meaning}>
          {keys.map((key) => (
            <kbd key={key}>{KEY_CAPS[key] ?? key}</kbd>
          ))}{' '}
          {meaning}
        </li>
      ))}
    </ul>
  );
}
