import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Draft } from '../components/draft.js';
import { Form } from '../components/form.js';

export type Fields<Value> = Omit<Draft<Value>, 'forget'>;

interface FormDialogProps<Value> {
  title: string;
  start: Value;
  submitLabel?: string;
  onSubmit: (value: Value) => Promise<unknown>;
  /** After a submission that worked, too. */
  onClose: () => void;
  children: (fields: Fields<Value>) => ComponentChildren;
}

/** A short form in front of its list. It is open for as long as it is drawn. */
export function FormDialog<Value extends object>(props: FormDialogProps<Value>): VNode {
  const { title, start, submitLabel = 'Save', onSubmit, onClose, children } = props;
  const [draft, setDraft] = useState(start);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  const fields: Fields<Value> = {
    draft,
    revise: (change) =>
      setDraft((old) => ({ ...old, ...(typeof change === 'function' ? change(old) : change) })),
    bind: (key) => ({
      value: draft[key],
      onChange: (value) => setDraft((old) => ({ ...old, [key]: value })),
    }),
  };
  const cancel = (
    <button type="button" onClick={close}>
      Cancel
    </button>
  );
  return (
    <dialog ref={dialog} class="card form-dialog" aria-label={title} onClose={onClose}>
      <Form onSubmit={() => onSubmit(draft).then(close)} submitLabel={submitLabel} actions={cancel}>
        <h2>{title}</h2>
        {children(fields)}
      </Form>
    </dialog>
  );
}
