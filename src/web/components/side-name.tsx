import type { ComponentChildren, VNode } from 'preact';
import type { Schemas } from '../api/api.js';

/** A name after its side's mark. Everywhere, HOME is round and AWAY is a diamond. */
export function SideName({
  side,
  children,
}: {
  side: Schemas['Side'];
  children: ComponentChildren;
}): VNode {
  const label = side === 'HOME' ? 'Home' : 'Away';
  return (
    <span class="side-name">
      <span class={`side-mark ${label.toLowerCase()}`} role="img" aria-label={label} />
      <bdi>{children}</bdi>
    </span>
  );
}
