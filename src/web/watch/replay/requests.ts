import { allItems, api, LARGEST_PAGE } from '../../api/api.js';
import type { Frame, MatchEvent } from './types.js';

interface Ticks {
  fromTick?: number;
  toTick?: number;
}

export function fetchFrames(id: string, ticks: Ticks, signal: AbortSignal): Promise<Frame[]> {
  return allItems((after) =>
    api.GET('/v1/matches/{id}/frames', {
      params: { path: { id }, query: { ...ticks, first: LARGEST_PAGE, after } },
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
      params: { path: { id }, query: { ...filter, first: LARGEST_PAGE, after } },
      signal,
    }),
  );
}
