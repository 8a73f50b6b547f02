import type { VNode } from 'preact';

/** Each of the labels once, with how often it comes, in order of first appearance. */
export function tally(labels: readonly string[]): [label: string, times: number][] {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts];
}

export function Tally({ labels }: { labels: readonly string[] }): VNode {
  return (
    <ul class="tally">
      {tally(labels).map(([label, times]) => (
        <li key={label}>
          <bdi>{label}</bdi>
          {times > 1 && <strong>{` ×${times}`}</strong>}
        </li>
      ))}
    </ul>
  );
}
