import type { Game, LoggedEvent } from '../game.js';
import {
  PLAIN_HIGHLIGHTING,
  type Highlighting,
  type Score,
  type Situation,
} from '../highlighting.js';
import type { Scene } from '../scene.js';
import { ticksFor } from '../ticks.js';
import { columnReader } from './column.js';
import type { LogChunk, MatchResult } from './match-log.js';

export const MAX_HIGHLIGHTS = 12;
/** A short match gets fewer clips, so that they show about half of it, but may have this many. */
const LEAST_ROOM = 4;
/** The events of one tick that its line tells, besides the end of the match. */
const MAX_TOLD = 3;
/** What is left of a tick's weight right beside one that is chosen already. */
const CROWDED_SHARE = 0.25;
/** What is left of it for each chosen tick with a key event of the same type. */
const REPEAT_SHARE = 0.9;
/** The recorder's events, which no game weighs. The end is always shown, but is seldom the key. */
const COMMON_WEIGHTS = new Map([
  ['PROGRAM_FAILED', Number.MAX_VALUE],
  ['MATCH_ENDED', Number.MIN_VALUE],
]);

/** A stretch of a match that is worth watching. The score is that after the event's tick. */
export interface Highlight extends Score {
  fromTick: number;
  toTick: number;
  event: LoggedEvent;
  text: string;
}

/** A stored log, whose chunks need not all be in memory. */
export interface ReadableLog {
  scene: Scene;
  result: Pick<MatchResult, 'ticks'>;
  chunks: Iterable<LogChunk>;
}

/** A tick in which something happened that has weight. */
interface Candidate {
  key: LoggedEvent;
  weight: number;
  told: string[];
  score: Score;
}

/** The clips in order, none overlapping. It reads the chunks once, and decodes no entity. */
export function findHighlights(game: Game | undefined, log: ReadableLog): Highlight[] {
  const highlighting = game?.highlights ?? PLAIN_HIGHLIGHTING;
  const { ticks } = log.result;
  const before = ticksFor(highlighting.secondsBefore, log.scene.tickSeconds);
  const after = ticksFor(highlighting.secondsAfter, log.scene.tickSeconds);
  const fitting = Math.floor(ticks / (2 * (before + 1 + after)));
  const room = Math.min(Math.max(fitting, LEAST_ROOM), MAX_HIGHLIGHTS);
  const chosen = choose([...candidatesIn(log, highlighting)], room, ticks / room);

  let free = 0;
  return chosen.map(({ key, told, score }, place): Highlight => {
    const fromTick = Math.max(free, key.tick - before);
    const next = chosen[place + 1]?.key.tick ?? Infinity;
    const runUp = next - before;
    // A cut that saves next to nothing would only be a jolt, so such clips share what lies between.
    const toTick =
      runUp - (key.tick + after) > after + 1
        ? Math.min(key.tick + after, ticks)
        : Math.max(runUp - 1, key.tick + Math.min(after, Math.floor((next - key.tick - 1) / 2)));
    free = toTick + 1;
    const text = `${told.join(' ')} (${score.homeScore}–${score.awayScore})`;
    return { fromTick, toTick, event: key, ...score, text };
  });
}

function* candidatesIn(log: ReadableLog, highlighting: Highlighting): Iterable<Candidate> {
  let before: Score | undefined;
  for (const { firstTick, lastTick, events, frames } of log.chunks) {
    const [home, away] = [columnReader(frames.homeScore), columnReader(frames.awayScore)];
    for (let tick = firstTick, read = 0; tick <= lastTick; tick++) {
      const after = { homeScore: home(), awayScore: away() };
      const first = read;
      while (events[read]?.tick === tick) read++;
      if (read > first) {
        const situation = situationOf(before ?? after, after, tick / (log.result.ticks || 1));
        const candidate = weighTick(events.slice(first, read), situation, highlighting);
        if (candidate) yield candidate;
      }
      before = after;
    }
  }
}

function situationOf(before: Score, after: Score, progress: number): Situation {
  const leader = ({ homeScore, awayScore }: Score): number => Math.sign(homeScore - awayScore);
  const change = leader(after) === 0 ? 'LEVEL' : 'AHEAD';
  return { before, after, swing: leader(after) === leader(before) ? null : change, progress };
}

function weighTick(
  events: LoggedEvent[],
  situation: Situation,
  highlighting: Highlighting,
): Candidate | null {
  const weighed = events
    .map((event) => ({
      event,
      weight: COMMON_WEIGHTS.get(event.type) ?? highlighting.weigh(event, situation),
    }))
    .filter(({ weight }) => weight > 0)
    .sort((one, other) => other.weight - one.weight);
  const heaviest = weighed[0];
  if (!heaviest) return null;
  const told = weighed
    .map(({ event }) => event)
    .filter(({ type }, rank) => rank < MAX_TOLD || type === 'MATCH_ENDED')
    .sort((one, other) => one.sequence - other.sequence)
    .map(({ text }) => text);
  return { key: heaviest.event, weight: heaviest.weight, told, score: situation.after };
}

/** The end, and then the best in turn. Each choice dims the ticks near it, and those of its type. */
function choose(candidates: Candidate[], room: number, evenGap: number): Candidate[] {
  const open = new Set(candidates.map((candidate) => ({ candidate, gap: Infinity, novelty: 1 })));
  const chosen: Candidate[] = [];
  let best = [...open].at(-1);
  while (best && chosen.length < room) {
    const { key } = best.candidate;
    chosen.push(best.candidate);
    open.delete(best);
    best = undefined;
    let mostWorth = 0;
    for (const one of open) {
      const { key: own, weight } = one.candidate;
      one.gap = Math.min(one.gap, Math.abs(own.tick - key.tick));
      if (own.type === key.type) one.novelty *= REPEAT_SHARE;
      const apartness = one.gap / (one.gap + evenGap);
      const worth = weight * one.novelty * (CROWDED_SHARE + (1 - CROWDED_SHARE) * apartness);
      if (worth > mostWorth) [best, mostWorth] = [one, worth];
    }
  }
  return chosen.sort((one, other) => one.key.tick - other.key.tick);
}
