import type { VNode } from 'preact';
import { count } from '../../format.js';
import type { Budget } from '../../games/editor.js';

export function BudgetMeter({ unit, spent, limit }: Budget): VNode {
  if (limit === undefined) {
    return (
      <p class="budget" role="status">
        <strong>{`${count(spent)} ${unit}`}</strong>
      </p>
    );
  }
  const left = limit - spent;
  const [state, verdict] =
    left === 0
      ? ['full', 'all spent']
      : left < 0
        ? ['over', `${count(-left)} over`]
        : ['', `${count(left)} left`];
  const share = left <= 0 ? 1 : Math.max(0, spent / limit);
  return (
    <p class={`budget ${state}`} role="status">
      <strong>{`${count(spent)} of ${count(limit)} ${unit}`}</strong> <span>{verdict}</span>
      <span class="budget-bar" style={{ '--share': `${share * 100}%` }} />
    </p>
  );
}
