import type { ComponentChildren, VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { linkToken } from '../api/credentials.js';
import { useAction } from '../api/hooks.js';
import { submitMatch } from '../api/sides.js';
import { ErrorNote } from '../components/feedback.js';
import { useOnward } from '../components/navigation.js';

interface WatchButtonProps {
  /** An example's match input. */
  input: object;
  isPrimary?: boolean;
  children: ComponentChildren;
}

/** A study keeps no logs, so this plays the example again as a match, which a link may not do. */
export function WatchButton({ input, isPrimary, children }: WatchButtonProps): VNode | null {
  const goOn = useOnward();
  const { run, isBusy, error } = useAction();
  if (linkToken() !== null) return null;
  const watch = async (): Promise<void> => goOn(await submitMatch(input as Schemas['MatchInput']));
  return (
    <>
      <button
        type="button"
        class={isPrimary ? 'primary' : undefined}
        aria-disabled={isBusy}
        onClick={() => run(watch)}
      >
        {children}
      </button>
      <ErrorNote error={error} />
    </>
  );
}
