import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { interval, percent } from '../format.js';

/** A rate or a score, with its 95% interval. */
export function Share({ of }: { of: Schemas['Estimate'] }): VNode {
  return (
    <>
      <strong class="number">{percent(of.estimate)}</strong>{' '}
      <span class="number muted">({interval(of)})</span>
    </>
  );
}
