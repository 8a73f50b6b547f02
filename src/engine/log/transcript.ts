import type { Game } from '../game.js';
import { namesOf } from '../names.js';
import type { Scene } from '../scene.js';
import type { Highlight } from './highlights.js';
import type { LogChunk } from './match-log.js';
import { moments } from './playback.js';

/** The play-by-play of a stored log as plain text. It needs no game, but reads better with one. */
export function transcribe(
  game: Game | undefined,
  scene: Scene,
  chunks: Iterable<LogChunk>,
): string {
  return `${[...transcriptLines(game, scene, chunks)].join('\n')}\n`;
}

/** The same line by line. It goes through the chunks once, so they need not all be in memory. */
export function transcriptLines(
  game: Game | undefined,
  scene: Scene,
  chunks: Iterable<LogChunk>,
): Iterable<string> {
  return game?.transcribe?.(scene, moments(chunks)) ?? timedLines(scene, chunks);
}

/** The short transcript: a line for each highlight. */
export function transcribeHighlights(
  game: Game | undefined,
  scene: Scene,
  highlights: readonly Highlight[],
): string {
  const lines = highlights.map(({ event: { tick }, text }) => {
    const time = game?.highlights?.nameTick?.(tick) ?? clockTime(tick, scene.tickSeconds);
    return `${time}  ${text}`;
  });
  return `${[...heading(scene), ...lines].join('\n')}\n`;
}

function heading(scene: Scene): string[] {
  const names = namesOf(scene);
  return [`${names.side('HOME')} vs ${names.side('AWAY')}`, ''];
}

function* timedLines(scene: Scene, chunks: Iterable<LogChunk>): Iterable<string> {
  yield* heading(scene);
  for (const { events } of chunks) {
    for (const { tick, text } of events) yield `${clockTime(tick, scene.tickSeconds)}  ${text}`;
  }
}

/** Minutes and seconds, with as many decimals as the length of a tick has, up to three. */
function clockTime(tick: number, tickSeconds: number): string {
  const decimals = [0, 1, 2].find((count) => Number(tickSeconds.toFixed(count)) === tickSeconds);
  const milliseconds = Math.round(tick * tickSeconds * 1000);
  const minutes = String(Math.floor(milliseconds / 60_000)).padStart(2, '0');
  const seconds = (milliseconds % 60_000) / 1000;
  return `${minutes}:${seconds < 10 ? '0' : ''}${seconds.toFixed(decimals ?? 3)}`;
}
