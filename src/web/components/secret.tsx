import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Field } from './fields.js';

/** Text that is meant to be copied, such as a key or a link. */
export function Secret({ label, value: text }: { label: string; value: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [last, setLast] = useState<{ text: string; isCopied: boolean }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, isCopied: true });
    } catch {
      // A page that is served without HTTPS has no clipboard.
      input.current?.select();
      setLast({ text, isCopied: false });
    }
  };
  const isCopied = last?.text === text ? last.isCopied : undefined;
  const hint = isCopied === false ? 'It is selected: copy it with your keyboard.' : undefined;
  return (
    <Field path={label} label={label} hint={hint}>
      {(attributes) => (
        <div class="copy-field">
          <input {...attributes} ref={input} type="text" readOnly value={text} />
          <button type="button" aria-live="polite" onClick={() => void copy()}>
            {isCopied ? 'Copied' : 'Copy'}
            <span class="visually-hidden"> {label.toLowerCase()}</span>
          </button>
        </div>
      )}
    </Field>
  );
}
