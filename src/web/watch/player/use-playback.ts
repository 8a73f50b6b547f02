import { useEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../numbers.js';
import type { PlayedMatch } from '../../stage/moment.js';
import { HAPPENING_SECONDS, type Replay } from '../replay/replay.js';
import { advanceIn, nextCut } from './reel.js';
import type { HighlightsMode } from './use-highlights.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
/** A tab that was hidden or stalled goes on from where it was. */
const MAX_STRIDE_SECONDS = 0.25;

export interface Start {
  tick: number;
  isPlaying: boolean;
}

export interface Playback {
  /** In ticks, with a fraction. It runs on past the last tick, while the last effects fade. */
  position: number;
  tick: number;
  /** The latest tick that has been on show. What comes after it is not to be told. */
  furthestTick: number;
  lastTick: number;
  isPlaying: boolean;
  speed: number;
  toggle: () => void;
  seek: (tick: number) => void;
  pauseAt: (tick: number) => void;
  /** Pauses, and goes to the next or the previous whole tick. */
  step: (direction: 1 | -1) => void;
  setSpeed: (speed: number) => void;
}

/** As much of the playback as changes only from tick to tick. */
export type Playhead = Pick<Playback, 'tick' | 'lastTick' | 'isPlaying' | 'pauseAt'>;

/** The playhead. It waits wherever the replay, or the highlights to play, have not arrived yet. */
export function usePlayback(
  { scene, result }: PlayedMatch,
  replay: Replay,
  start: Start,
  { isOn: isSkipping, value: clips }: HighlightsMode,
): Playback {
  const lastTick = result.ticks;
  const end = lastTick + HAPPENING_SECONDS / scene.tickSeconds;
  const [position, setPosition] = useState(clamp(start.tick, 0, lastTick));
  const [isPlaying, setPlaying] = useState(start.isPlaying);
  const [speed, setSpeed] = useState(1);
  const tick = Math.min(Math.floor(position), lastTick);
  const furthest = useRef(0);
  const furthestTick = (furthest.current = Math.max(furthest.current, tick));

  useEffect(() => replay.prepare(tick, clips && nextCut(clips, tick)), [tick, clips]);
  useEffect(() => {
    if (position === end) setPlaying(false);
  }, [position === end]);
  useEffect(() => {
    if (!isPlaying || (isSkipping && !clips)) return undefined;
    return everyPicture((seconds) => {
      const stride = (Math.min(seconds, MAX_STRIDE_SECONDS) * speed) / scene.tickSeconds;
      setPosition((now) =>
        replay.has(now) ? Math.min(advanceIn(clips ?? [], now, stride), end) : now,
      );
    });
  }, [isPlaying, speed, isSkipping, clips]);

  const seek = (target: number): void => setPosition(clamp(target, 0, lastTick));
  const toggle = (): void => {
    if (!isPlaying && tick === lastTick) seek(0);
    setPlaying(!isPlaying);
  };
  const pauseAt = (target: number): void => {
    setPlaying(false);
    seek(target);
  };
  const step = (direction: 1 | -1): void => pauseAt(tick + direction);
  return {
    position,
    tick,
    furthestTick,
    lastTick,
    isPlaying,
    speed,
    toggle,
    seek,
    pauseAt,
    step,
    setSpeed,
  };
}

/** Calls back with the seconds since the last picture. It returns the way to stop. */
function everyPicture(advance: (seconds: number) => void): () => void {
  let previous: number | undefined;
  let request = requestAnimationFrame(function onPicture(now) {
    advance((now - (previous ?? now)) / 1000);
    previous = now;
    request = requestAnimationFrame(onPicture);
  });
  return () => cancelAnimationFrame(request);
}
