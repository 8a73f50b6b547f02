import type { VNode } from 'preact';
import { api, hasEnded, unwrap, type Runs, type Schemas } from '../api/api.js';
import { linkToken } from '../api/credentials.js';
import { useAction } from '../api/hooks.js';
import { isOthersRun } from '../api/ownership.js';
import { words } from '../format.js';
import { ErrorNote } from './feedback.js';

type Command = 'pause' | 'resume' | 'cancel' | 'retry';

const COMMANDS: Record<Schemas['RunStatus'], readonly Command[]> = {
  QUEUED: ['pause', 'cancel'],
  RUNNING: ['pause', 'cancel'],
  PAUSED: ['resume', 'cancel'],
  COMPLETED: [],
  FAILED: ['retry'],
  CANCELLED: ['retry'],
};

export function StatusBadge({ status }: { status: Schemas['RunStatus'] }): VNode {
  return <span class={`badge ${status.toLowerCase()}`}>{words(status)}</span>;
}

/** The status, progress and buttons of a run that has not completed. */
export function RunControls({
  kind,
  run,
  onChange,
}: {
  kind: keyof Runs;
  run: Runs[keyof Runs];
  /** The feed of an ended run has closed, so a retry needs a new one. */
  onChange: () => void;
}): VNode | null {
  const action = useAction();
  if (run.status === 'COMPLETED') return null;
  const send = async (command: Command): Promise<void> => {
    await unwrap(api.POST(`/v1/${kind}/{id}/${command}`, { params: { path: { id: run.id } } }));
    onChange();
  };
  const press = (command: Command, { detail: clicks }: MouseEvent): void => {
    // By the second half of a double click, Pause has become Resume.
    if (clicks < 2) action.run(() => send(command));
  };
  const maySteer = linkToken() === null && !run.parentId && !isOthersRun(run);
  return (
    <div class="card stack">
      <div class="row">
        <span role="status">
          <StatusBadge status={run.status} />
        </span>
        {!hasEnded(run) && (
          <>
            <progress aria-label="Progress" value={run.progress} />
            <span class="number">{Math.floor(run.progress * 100)}%</span>
          </>
        )}
        {maySteer &&
          COMMANDS[run.status].map((command, index) => (
            <button
              key={index}
              type="button"
              aria-disabled={action.isBusy}
              onClick={(event) => press(command, event)}
            >
              {words(command)}
            </button>
          ))}
      </div>
      {run.error && <p class="fault">{run.error.message}</p>}
      <ErrorNote error={action.error} />
    </div>
  );
}
