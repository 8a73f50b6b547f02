import { useEffect, useRef, useState } from 'preact/hooks';
import { followRun } from '../../client/index.js';
import { api, type Runs } from './api.js';
import { SERVER_BACK } from './outage.js';

/** Something that is on its way (neither field), has arrived, or has failed. */
export interface Loading<Value> {
  value?: Value;
  error?: Error;
  /** Loads it again. The old value stays until the new one arrives. */
  reload: () => void;
}

type Source<Value> = (deliver: (value: Value) => void, signal: AbortSignal) => Promise<void>;

function useSource<Value>(source: Source<Value>, inputs: readonly unknown[]): Loading<Value> {
  const key = JSON.stringify(inputs);
  const [state, setState] = useState<{ key?: string; value?: Value; error?: Error }>({});
  const [reloads, setReloads] = useState(0);
  useEffect(() => {
    const controller = new AbortController();
    const settle = (outcome: { value: Value } | { error: Error }): void => {
      if (!controller.signal.aborted) setState({ key, ...outcome });
    };
    source((value) => settle({ value }), controller.signal).catch((error: unknown) =>
      settle({ error: asError(error) }),
    );
    return () => controller.abort();
  }, [key, reloads]);
  // What was loaded for other inputs is never shown.
  const { value, error } = state.key === key ? state : {};
  const reload = (): void => setReloads((count) => count + 1);
  useEffect(() => {
    if (error) addEventListener(SERVER_BACK, reload);
    return () => removeEventListener(SERVER_BACK, reload);
  }, [error]);
  return { value, error, reload };
}

/** Loads now, and whenever the inputs change. They are compared as JSON. */
export function useLoad<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Loading<Value> {
  return useSource(async (deliver, signal) => deliver(await load(signal)), inputs);
}

/** Holds a load back. If its inputs change meanwhile, the request that follows is never sent. */
export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

/** The value, or while that is on its way the one for the inputs before, so that nothing flickers. */
export function useLatest<Value>({ value, error }: Loading<Value>): Value | undefined {
  const latest = useRef(value);
  if (value !== undefined || error) latest.current = value;
  return latest.current;
}

/** Loads it again whenever the sign changes, with no flash of "Loading…" in between. */
export function useReloadOn(sign: string | number, { reload }: Loading<unknown>): void {
  const seen = useRef(sign);
  useEffect(() => {
    if (sign !== seen.current) reload();
    seen.current = sign;
  }, [sign]);
}

/** A run, kept up to date until it has ended. */
export function useRun<Kind extends keyof Runs>(kind: Kind, id: string): Loading<Runs[Kind]> {
  return useSource(
    async (deliver, signal) => {
      for await (const run of followRun(api, kind, id, { signal })) deliver(run);
    },
    [kind, id],
  );
}

export interface Action {
  /** Does nothing while the last task is still under way. */
  run: (task: () => Promise<unknown>) => void;
  isBusy: boolean;
  error?: Error;
}

/** The state of something that the user sets off. Its error lasts until the inputs change. */
export function useAction(inputs: readonly unknown[] = []): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false });
  useEffect(
    () => setState((old) => (old.error ? { isBusy: false } : old)),
    [JSON.stringify(inputs)],
  );
  const run: Action['run'] = (task) => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    task().then(
      () => setState({ isBusy: false }),
      (error: unknown) => setState({ isBusy: false, error: asError(error) }),
    );
  };
  return { ...state, run };
}

function asError(error: unknown): Error {
  return error instanceof Error ? error : new Error(String(error));
}
