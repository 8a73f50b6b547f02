import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';

interface PageProps {
  title: string;
  /** A line under the title. */
  lead?: ComponentChildren;
  /** Buttons and links beside the title. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Page({ title, lead, actions, children }: PageProps): VNode {
  useEffect(() => {
    document.title = `${title} · Scrimmage`;
  }, [title]);
  return (
    <div class="stack page">
      <div class="row spread">
        <div>
          <h1>{title}</h1>
          {lead && <p class="muted">{lead}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
