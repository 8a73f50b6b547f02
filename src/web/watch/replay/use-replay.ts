import { useEffect, useMemo, useState } from 'preact/hooks';
import { allItems, api, LARGEST_PAGE } from '../../api/api.js';
import { useLoad, type Loading } from '../../api/hooks.js';
import type { Frame, MatchEvent, PlayedMatch } from '../../stage/moment.js';
import type { Staging } from '../../stage/staging.js';
import { Replay } from './replay.js';

/** Draws its component again whenever more of the replay arrives. */
export function useReplay({ id, scene, result }: PlayedMatch, { teleports }: Staging): Replay {
  const [, setArrivals] = useState(0);
  const replay = useMemo(
    () =>
      new Replay({
        lastTick: result.ticks,
        tickSeconds: scene.tickSeconds,
        entityCount: scene.entities.length,
        frames: (ticks, signal) => fetchFrames(id, ticks, signal),
        events: (ticks, signal) => fetchEvents(id, ticks, signal),
        teleports,
        onChange: () => setArrivals((count) => count + 1),
      }),
    [id],
  );
  useEffect(() => () => replay.close(), [replay]);
  return replay;
}

/** The events of the whole match that its seek bar marks. */
export function useKeyEvents({ id }: PlayedMatch, staging: Staging): Loading<MatchEvent[]> {
  return useLoad(
    async (signal) => {
      if (!staging.keyTypes) return [];
      const events = await fetchEvents(id, { type: staging.keyTypes }, signal);
      return events.filter((event) => staging.isKey?.(event) ?? true);
    },
    [id],
  );
}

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
