import { useEffect, useState } from 'preact/hooks';
import { clamp } from '../../numbers.js';
import type { PlayedMatch } from '../../stage/moment.js';
import { HAPPENING_SECONDS, type Replay } from '../replay/replay.js';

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

/** The playhead. It waits wherever the replay has not arrived yet. */
export function usePlayback(
  { scene, result }: PlayedMatch,
  replay: Replay,
  start: Start,
): Playback {
  const lastTick = result.ticks;
  const end = lastTick + HAPPENING_SECONDS / scene.tickSeconds;
  const [position, setPosition] = useState(clamp(start.tick, 0, lastTick));
  const [isPlaying, setPlaying] = useState(start.isPlaying);
  const [speed, setSpeed] = useState(1);
  const tick = Math.min(Math.floor(position), lastTick);

  useEffect(() => replay.prepare(tick), [tick]);
  useEffect(() => {
    if (position === end) setPlaying(false);
  }, [position === end]);
  useEffect(() => {
    if (!isPlaying) return undefined;
    return everyPicture((seconds) => {
      const stride = (Math.min(seconds, MAX_STRIDE_SECONDS) * speed) / scene.tickSeconds;
      setPosition((now) => (replay.has(now) ? Math.min(now + stride, end) : now));
    });
  }, [isPlaying, speed]);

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
  return { position, tick, lastTick, isPlaying, speed, toggle, seek, pauseAt, step, setSpeed };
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
