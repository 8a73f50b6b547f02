import { useEffect, useMemo, useState } from 'preact/hooks';
import { useLoad, type Loading } from '../../api/hooks.js';
import type { Staging } from '../stage/staging.js';
import { Replay } from './replay.js';
import { fetchEvents, fetchFrames } from './requests.js';
import type { MatchEvent, PlayedMatch } from './types.js';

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
      const events = await fetchEvents(id, { type: staging.keyTypes }, signal);
      return events.filter((event) => staging.isKey?.(event) ?? true);
    },
    [id],
  );
}
