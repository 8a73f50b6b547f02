import type { VNode } from 'preact';
import { storedViewer } from '../api/viewer.js';

/** A browser holds one credential. This says whose a sign-in would replace. */
export function ReplacementNote(): VNode | null {
  const { kind, user } = storedViewer();
  if (user) {
    return (
      <p class="note">
        <bdi>{user.name}</bdi> is signed in here. Going on signs them out, and they will need a
        sign-in link from their teacher to come back.
      </p>
    );
  }
  if (kind !== 'key') return null;
  return (
    <p class="note">
      This browser holds an API key. Going on forgets it. To keep it, open this link in a private
      window instead.
    </p>
  );
}
