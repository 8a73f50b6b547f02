import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Secret } from '../components/secret.js';

export interface NewSecret {
  label: string;
  value: string;
  about: ComponentChildren;
}

/** A secret that the server will not give again. It is in no draft, so leaving the page drops it. */
export function ShownOnce({
  secret,
  onDone,
}: {
  secret?: NewSecret;
  onDone: () => void;
}): VNode | null {
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus(), [secret]);
  if (!secret) return null;
  return (
    <section ref={card} class="card stack shown-once" aria-label="Shown once" tabIndex={-1}>
      <p>
        <strong>Copy this now: it is shown only once.</strong> {secret.about}
      </p>
      <Secret label={secret.label} value={secret.value} />
      <div class="row">
        <button type="button" onClick={onDone}>
          Done
        </button>
      </div>
    </section>
  );
}
