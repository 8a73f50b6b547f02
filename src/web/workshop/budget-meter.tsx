import type { VNode } from 'preact';
import type { Budget } from '../editor/game-editor.js';
import { count } from '../format.js';

/** It keeps its place while the sum is unknown, so that no field moves under the user's hand. */
export function BudgetMeter({ unit, spent, limit }: Budget): VNode {
  const sum = typeof spent === 'number' ? count(spent) : '?';
  if (limit === undefined) {
    return (
      <p class="budget" role="status">
        <strong>{`${sum} ${unit}`}</strong>
      </p>
    );
  }
  const { state, verdict, share = 0 } = typeof spent === 'number' ? judge(spent, limit) : {};
  return (
    <p class="budget" data-state={state} role="status">
      <strong>{`${sum} of ${count(limit)} ${unit}`}</strong> <span>{verdict}</span>
      <span class="budget-bar" style={{ '--share': `${share * 100}%` }} />
    </p>
  );
}

function judge(spent: number, limit: number): { state: string; verdict: string; share: number } {
  if (spent === limit) return { state: 'full', verdict: 'all spent', share: 1 };
  if (spent > limit) return { state: 'over', verdict: `${count(spent - limit)} over`, share: 1 };
  const share = spent > 0 ? spent / limit : 0;
  return { state: 'open', verdict: `${count(limit - spent)} left`, share };
}
