import { api, unwrap, type Schemas } from '../../api/api.js';
import { useLoad, type Loading } from '../../api/hooks.js';
import { useAddress } from '../../components/navigation.js';

export type Highlight = Schemas['Highlight'];

/** The player's highlights mode. The clips are its value, once it is on and they have arrived. */
export interface HighlightsMode extends Loading<Highlight[] | undefined> {
  isOffered: boolean;
  isOn: boolean;
  turn: (isOn: boolean) => void;
}

/** Whether the address asks for the highlights. */
export function useWantsHighlights(): boolean {
  const { highlights } = useAddress().query;
  return highlights !== undefined && highlights !== 'false';
}

/** The server reads the whole log to find them, so they are fetched only once they are wanted. */
export function useHighlights(id: string, isOffered: boolean): HighlightsMode {
  const { amend } = useAddress();
  const isOn = useWantsHighlights() && isOffered;
  const clips = useLoad(
    async (signal) => {
      if (!isOn) return undefined;
      const params = { path: { id } };
      return (await unwrap(api.GET('/v1/matches/{id}/highlights', { params, signal }))).clips;
    },
    [id, isOn],
  );
  return { ...clips, isOffered, isOn, turn: (on) => amend({ highlights: on ? 'true' : '' }) };
}
