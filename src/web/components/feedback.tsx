import type { ComponentChildren, VNode } from 'preact';
import type { Loading } from '../api/hooks.js';

export function ErrorNote({ error, retry }: { error?: Error; retry?: () => void }): VNode | null {
  if (!error) return null;
  return (
    <div class="note error row" role="alert">
      <span>{isNetworkFailure(error) ? 'The server cannot be reached.' : error.message}</span>
      {retry && (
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
