import type { VNode } from 'preact';
import { useAddress } from './navigation.js';

/** Under a list that runs from newest to oldest, and keeps its page in the address as `after`. */
export function PageLinks({ nextCursor }: { nextCursor?: string | null }): VNode {
  const { query, addressWith } = useAddress();
  return (
    <div class="row">
      {query.after && (
        <a class="button" href={addressWith({ after: '' })}>
          Newest
        </a>
      )}
      {nextCursor && (
        <a class="button" href={addressWith({ after: nextCursor })}>
          Older
        </a>
      )}
    </div>
  );
}
