import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { SideInput } from '../api/sides.js';
import { useDraft } from '../components/draft.js';
import { TYPED_CONTROLS } from '../components/form.js';

const STEPS_KEPT = 50;

interface Undo {
  /** Stands in for `onChange`. */
  change: (value: SideInput) => void;
  undoButton: VNode;
}

/** Lets each change to a side be taken back, even after a reload. */
export function useUndo(name: string, value: SideInput, onChange: Undo['change']): Undo {
  const { draft, revise } = useDraft(`undo ${name}`, () => ({ steps: [] as SideInput[] }));
  // A drawn side arrives later, and replaces whatever stands there by then.
  const latest = useRef(value);
  latest.current = value;
  const typedIn = useRef<Element | null>(null);

  const change = (changed: SideInput): void => {
    const before = latest.current;
    const focused = document.activeElement;
    // All that is typed into one field at a stretch is one step.
    if (focused === null || focused !== typedIn.current) {
      revise(({ steps }) => ({ steps: [...steps, before].slice(-STEPS_KEPT) }));
    }
    typedIn.current = focused?.matches(TYPED_CONTROLS) ? focused : null;
    onChange(changed);
  };
  const undo = (): void => {
    const before = draft.steps.at(-1);
    if (!before) return;
    typedIn.current = null;
    revise({ steps: draft.steps.slice(0, -1) });
    onChange(before);
  };
  const undoButton = (
    <button type="button" aria-disabled={draft.steps.length === 0} onClick={undo}>
      Undo
    </button>
  );
  return { change, undoButton };
}
