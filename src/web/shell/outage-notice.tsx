import type { VNode } from 'preact';
import { useOutage } from '../api/outage.js';

export function OutageNotice(): VNode {
  const isDown = useOutage();
  return (
    <div class="outage" aria-live="polite">
      {isDown && <p>The server is not answering, so this page may be out of date. Trying again…</p>}
    </div>
  );
}
