import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { faultsOf, type Schemas } from '../api/api.js';
import type { Loading } from '../api/hooks.js';
import { FormContext, wordFault } from './fault-wording.js';

const FAULTS_IN_NOTE = 3;

interface ErrorNoteProps {
  error?: Error;
  /** Those of the error's faults to show, if not all. */
  faults?: readonly Schemas['Fault'][];
  retry?: () => void;
}

export function ErrorNote({
  error,
  faults = faultsOf(error),
  retry,
}: ErrorNoteProps): VNode | null {
  const { owners, named } = useContext(FormContext);
  if (!error) return null;
  const others = faults.length - FAULTS_IN_NOTE;
  const worded = faults
    .slice(0, FAULTS_IN_NOTE)
    .map((fault) => wordFault(fault, [...named, ...owners]))
    .concat(others > 0 ? `(And ${others} more.)` : [])
    .join(' ');
  return (
    <div class="note error row" role="alert">
      <span>
        {isNetworkFailure(error) ? 'The server could not be reached.' : worded || error.message}
      </span>
      {/* The same input would be refused again. */}
      {retry && faults.length === 0 && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

/** Each browser has its own words for it. */
function isNetworkFailure(error: Error): boolean {
  return error instanceof TypeError && /fetch|network|load failed/i.test(error.message);
}

/** Shows its child once the value has arrived, and until then the wait or the failure. */
export function Loaded<Value>({
  from: { value, error, reload },
  children,
}: {
  from: Loading<Value>;
  children: (value: Value) => ComponentChildren;
}): VNode {
  if (error) return <ErrorNote error={error} retry={reload} />;
  if (value !== undefined) return <>{children(value)}</>;
  return (
    <p class="loading muted" role="status">
      Loading…
    </p>
  );
}

/** Stands where a list has nothing in it, and says what to do about that. */
export function Empty({ children }: { children: ComponentChildren }): VNode {
  return <p class="empty muted">{children}</p>;
}
