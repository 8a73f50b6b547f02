import type { VNode } from 'preact';
import { faultsOf } from '../api/api.js';
import { ErrorNote } from '../components/feedback.js';
import { words } from '../format.js';

/** Why a side could not be drawn or checked. Mostly it is a rule, which this names by its label. */
export function CheckFailure({ error, reload }: { error?: Error; reload: () => void }): VNode {
  const faults = faultsOf(error);
  if (faults.length === 0) return <ErrorNote error={error} retry={reload} />;
  const lines = faults.map(({ path, message }) => `${words(path.split('.').at(-1)!)}: ${message}`);
  return <ErrorNote error={new Error(lines.join(' '))} />;
}
