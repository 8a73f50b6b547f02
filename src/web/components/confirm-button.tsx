import type { VNode } from 'preact';
import { useAction } from '../api/hooks.js';
import { ErrorNote } from './feedback.js';

interface ConfirmButtonProps {
  label: string;
  /** Says what will be lost. */
  question: string;
  onConfirm: () => Promise<unknown>;
}

/** For a step that cannot be undone. A refusal appears beside it. */
export function ConfirmButton({ label, question, onConfirm }: ConfirmButtonProps): VNode {
  const { run, isBusy, error } = useAction();
  const ask = (): void => {
    if (!isBusy && confirm(question)) run(onConfirm);
  };
  return (
    <>
      <button type="button" class="danger" aria-disabled={isBusy} onClick={ask}>
        {label}
      </button>
      <ErrorNote error={error} />
    </>
  );
}
