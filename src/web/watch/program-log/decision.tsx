import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, unwrap, type Schemas } from '../../api/api.js';
import { pause, useLatest, useLoad } from '../../api/hooks.js';
import { ErrorNote } from '../../components/feedback.js';
import { count } from '../../format.js';
import type { PlayedMatch, Side } from '../../stage/moment.js';
import { sideKey } from '../../stage/reading.js';
import type { Playhead } from '../player/use-playback.js';
import { DataTree } from './data-tree.js';

/** The server plays the match up to the tick, so it is not asked for each that is dragged past. */
const REST_MILLISECONDS = 150;

interface DecisionProps {
  match: PlayedMatch;
  side: Side;
  playhead: Playhead;
  failedAt?: number;
}

interface Inspected {
  tick: number;
  decision: Schemas['ProgramLog']['decision'];
}

/** What a program saw and answered at the tick where the replay rests. */
export function Decision({ match, side, playhead, failedAt }: DecisionProps): VNode {
  const { tick, lastTick, isPlaying } = playhead;
  const rest = isPlaying && tick < lastTick ? null : tick;
  const loading = useLoad(
    async (signal): Promise<Inspected | null> => {
      if (rest === null) return null;
      if (rest === 0) return { tick: rest, decision: null };
      await pause(REST_MILLISECONDS, signal);
      const params = { path: { id: match.id }, query: { side, tick: rest } };
      const log = await unwrap(api.GET('/v1/matches/{id}/program-log', { params, signal }));
      return { tick: rest, decision: log.decision };
    },
    [match.id, side, rest],
  );
  const inspected = useLatest(loading);
  const isPython = match[sideKey(side)].program?.language === 'python';
  return (
    <section class="decision" aria-label="Decision" aria-busy={loading.value === undefined}>
      <div class="row spread">
        <h2>What it saw and answered</h2>
        <TickField {...playhead} />
      </div>
      <ErrorNote error={loading.error} retry={loading.reload} />
      {rest === null && <p class="muted">Pause the replay, or choose a tick, to look inside it.</p>}
      {rest !== null && inspected && <Exchange {...{ inspected, isPython, failedAt }} />}
    </section>
  );
}

function TickField({ tick, lastTick, pauseAt }: Playhead): VNode {
  // What is being typed may be no tick yet, and must not be written over.
  const [typed, setTyped] = useState<string>();
  const follow = ({ value, valueAsNumber }: HTMLInputElement): void => {
    setTyped(value);
    if (value !== '') pauseAt(Math.round(valueAsNumber));
  };
  return (
    <label class="row">
      Tick
      <input
        type="number"
        min={0}
        max={lastTick}
        value={typed ?? tick}
        onFocus={() => pauseAt(tick)}
        onInput={(event) => follow(event.currentTarget)}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

interface ExchangeProps {
  inspected: Inspected;
  isPython: boolean;
  failedAt?: number;
}

function Exchange({ inspected: { tick, decision }, isPython, failedAt }: ExchangeProps): VNode {
  if (!decision?.sight) {
    const why = tick === 0 ? 'The first decision is at tick 1.' : 'It was not its turn.';
    return (
      <p class="muted">
        The program was not asked at tick {count(tick)}. {why}
      </p>
    );
  }
  const orders = decision.orders ?? {};
  return (
    <>
      <section aria-label="Answer">
        <h3>Its answer at tick {count(tick)}</h3>
        {Object.keys(orders).length > 0 ? (
          <DataTree value={orders} isPython={isPython} />
        ) : (
          <p class="muted">
            {tick === failedAt ? 'None: it failed here.' : 'No orders, so the playbook played.'}
          </p>
        )}
      </section>
      <section aria-label="Sight">
        <h3>Its sight, as tick {count(tick)} began</h3>
        <DataTree value={decision.sight} isPython={isPython} />
      </section>
    </>
  );
}
