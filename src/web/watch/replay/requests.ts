import { allItems, api } from '../../api/api.js';
import type { Frame, MatchEvent } from './types.js';

const PAGE_SIZE = 1000;

interface Ticks {
  fromTick?: number;
  toTick?: number;
}

export function fetchFrames(id: string, ticks: Ticks, signal: AbortSignal): Promise<Frame[]> {
  return allItems((after) =>
    api.GET('/v1/matches/{id}/frames', {
      params: { path: { id }, query: { ...ticks, first: PAGE_SIZE, after } },
      signal,
    }),
  );
}

export function fetchEvents(
  id: string,
  filter: Ticks & { type?: MatchEvent['type'][] },
  signal: AbortSignal,
): Promise<MatchEvent[]> {
  return allItems((after) =>
    api.GET('/v1/matches/{id}/events', {
      params: { path: { id }, query: { ...filter, first: PAGE_SIZE, after } },
      signal,
    }),
  );
}
