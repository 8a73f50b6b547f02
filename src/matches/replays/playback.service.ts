import { Injectable } from '@nestjs/common';
import type { Frame } from '../../engine/frame.js';
import type { LoggedEvent } from '../../engine/game.js';
import { quote } from '../../engine/input/fault.js';
import { InvalidInput } from '../../engine/input/invalid-input.js';
import { frameReader } from '../../engine/log/frame-codec.js';
import type { Scene } from '../../engine/scene.js';
import { findGame } from '../../games/registry.js';
import { cutPage, DEFAULT_PAGE_SIZE, positionAfter, type Page } from '../../platform/paging.js';
import { LogStore } from '../logs/log-store.js';
import { restoreEvents, restoreFrames } from '../logs/stored-chunk.js';
import type { EventFilter, FrameFilter } from './replay.shapes.js';

/** Bounds a page of frames at about ten megabytes of JSON. */
const MAX_ENTITIES_PER_PAGE = 60_000;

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

  async events(match: PlayedMatch, filter: EventFilter): Promise<Page<LoggedEvent>> {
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

    const events: LoggedEvent[] = [];
    for (const { firstTick, lastTick, nextSequence } of await this.logs.spans(match.id)) {
      if (firstTick > toTick || events.length > first) break;
      if (lastTick < fromTick || nextSequence <= firstSequence) continue;
      const bytes = await this.logs.events({ runId: match.id, firstTick });
      events.push(...restoreEvents(bytes).filter(isWanted));
    }
    return cutPage(events, first, (event) => event.sequence);
  }

  async frames(match: PlayedMatch, filter: FrameFilter): Promise<Page<Frame>> {
    const { first = DEFAULT_PAGE_SIZE, step = 1 } = filter;
    const { fromTick, toTick } = tickRange(filter);
    const after = positionAfter(filter);
    const spans = await this.logs.spans(match.id);
    const finalTick = Math.min(toTick, spans.at(-1)!.lastTick);

    const items: Frame[] = [];
    let entities = 0;
    let wanted = after < fromTick ? fromTick : after + step;
    const wantsMore = (): boolean =>
      wanted <= finalTick && items.length < first && entities < MAX_ENTITIES_PER_PAGE;

    for (const { firstTick, lastTick } of spans) {
      if (!wantsMore()) break;
      if (lastTick < wanted) continue;
      const nextFrame = frameReader(
        restoreFrames(await this.logs.frames({ runId: match.id, firstTick })),
      );
      while (wantsMore() && wanted <= lastTick) {
        const frame = nextFrame();
        if (frame.tick < wanted) continue;
        items.push(frame);
        entities += frame.entities.length;
        wanted += step;
      }
    }
    return { items, nextCursor: wanted <= finalTick ? String(wanted - step) : null };
  }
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
