import { Injectable } from '@nestjs/common';
import type { Frame } from '../../engine/frame.js';
import type { LoggedEvent } from '../../engine/game.js';
import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { frameReader, type PackedFrames } from '../../engine/log/frame-codec.js';
import type { Scene } from '../../engine/scene.js';
import { findGame } from '../../games/registry.js';
import type { Caller } from '../../platform/caller.js';
import { cutPage, DEFAULT_PAGE_SIZE, positionAfter, type Page } from '../../platform/paging.js';
import { budgetOf, type RequestBudget } from '../../platform/request-budget.js';
import { LogStore } from '../logs/log-store.js';
import { unpackText } from '../logs/packed-text.js';
import type { EventFilter, FrameFilter } from './replay.shapes.js';

/** Bounds a page of frames at about ten megabytes of JSON. */
const MAX_ENTITIES_PER_PAGE = 60_000;
/** About what these take as JSON. A page reserves that much before any of it is decoded. */
const ENTITY_BYTES = 200;
const EVENT_BYTES = 300;
/** Making an entity of a frame takes about as long as parsing this much. */
const DECODED_ENTITY_BYTES = 50;

/** A completed match that the caller may see. */
export interface PlayedMatch {
  id: string;
  game: string;
  scene: Pick<Scene, 'entities'> | null;
}

/** Pages through a stored log, opening only the chunks that a page needs. */
@Injectable()
export class PlaybackService {
  constructor(private readonly logs: LogStore) {}

  async events(
    caller: Caller,
    match: PlayedMatch,
    filter: EventFilter,
  ): Promise<Page<LoggedEvent>> {
    const { first = DEFAULT_PAGE_SIZE, type: types, entrant } = filter;
    const { fromTick, toTick } = tickRange(filter);
    const firstSequence = positionAfter(filter) + 1;
    refuseUnknownTypes(match, types ?? []);
    if (entrant !== undefined) refuseUnknownEntrant(match, entrant);
    const isWanted = (event: LoggedEvent): boolean =>
      event.sequence >= firstSequence &&
      event.tick >= fromTick &&
      event.tick <= toTick &&
      (types?.includes(event.type) ?? true) &&
      (entrant === undefined || Object.values(event).includes(entrant));

    const spans = await this.logs.spans(match.id);
    const budget = budgetOf(caller);
    await budget.reserve(Math.min(first, spans.at(-1)!.nextSequence) * EVENT_BYTES);

    const events: LoggedEvent[] = [];
    for (const { firstTick, lastTick, nextSequence } of spans) {
      if (firstTick > toTick || events.length > first) break;
      if (lastTick < fromTick || nextSequence <= firstSequence) continue;
      const chunk = await this.logs.events({ runId: match.id, firstTick });
      await budget.inTurn(() => {
        const json = decode(chunk.events, budget);
        // Most chunks have no event of a rare type, which a search finds far sooner than a parser.
        if (types && !types.some((type) => json.includes(`"${type}"`))) return;
        const all = JSON.parse(json.toString()) as LoggedEvent[];
        events.push(...all.filter(isWanted).slice(0, first + 1 - events.length));
      });
    }
    return cutPage(events, first, (event) => event.sequence);
  }

  async frames(caller: Caller, match: PlayedMatch, filter: FrameFilter): Promise<Page<Frame>> {
    const { first = DEFAULT_PAGE_SIZE, step = 1 } = filter;
    const { fromTick, toTick } = tickRange(filter);
    const after = positionAfter(filter);
    const spans = await this.logs.spans(match.id);
    const finalTick = Math.min(toTick, spans.at(-1)!.lastTick);
    let wanted = after < fromTick ? fromTick : after + step;

    const budget = budgetOf(caller);
    const count = Math.min(first, Math.max(0, Math.floor((finalTick - wanted) / step) + 1));
    const expected = Math.min(count * match.scene!.entities.length, MAX_ENTITIES_PER_PAGE);
    await budget.reserve(expected * ENTITY_BYTES);

    const items: Frame[] = [];
    let entities = 0;
    const wantsMore = (): boolean =>
      wanted <= finalTick && items.length < first && entities < MAX_ENTITIES_PER_PAGE;

    for (const { firstTick, lastTick } of spans) {
      if (!wantsMore()) break;
      if (lastTick < wanted) continue;
      const chunk = await this.logs.frames({ runId: match.id, firstTick });
      await budget.inTurn(() => {
        const packed = JSON.parse(decode(chunk.frames, budget).toString()) as PackedFrames;
        const nextFrame = frameReader(packed);
        while (wantsMore() && wanted <= lastTick) {
          const frame = nextFrame();
          budget.spend('decode', frame.entities.length * DECODED_ENTITY_BYTES);
          if (frame.tick < wanted) continue;
          items.push(frame);
          entities += frame.entities.length;
          wanted += step;
        }
      });
    }
    return { items, nextCursor: wanted <= finalTick ? String(wanted - step) : null };
  }
}

export function decode(packed: Uint8Array, budget: RequestBudget): Buffer {
  const json = unpackText(packed);
  budget.spend('decode', json.length);
  return json;
}

function tickRange(filter: FrameFilter | EventFilter): { fromTick: number; toTick: number } {
  const { fromTick = 0, toTick = Infinity } = filter;
  if (toTick < fromTick) throw InvalidInput.at('toTick', 'Must not be less than fromTick.');
  return { fromTick, toTick };
}

function refuseUnknownEntrant({ scene }: PlayedMatch, entrant: string): void {
  if (scene?.entities.some(({ id }) => id === entrant)) return;
  throw InvalidInput.at(
    'entrant',
    `${quote(entrant)} is not in this match. Use an id from its scene.entities, such as "home-0".`,
  );
}

function refuseUnknownTypes({ game }: PlayedMatch, types: readonly string[]): void {
  const known = findGame(game)!.eventTypes;
  const unknown = types.find((type) => !known.includes(type));
  if (unknown === undefined) return;
  throw InvalidInput.at(
    'type',
    `${quote(unknown)} is no event of ${game}, which has ${known.join(', ')}.`,
  );
}
