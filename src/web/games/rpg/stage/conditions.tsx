// The states that a member can be in, as the stage, the rosters and the legend show them.
import type { VNode } from 'preact';
import { count, counted } from '../../../format.js';
import type { Entity } from '../../../stage/moment.js';
import { valueOf } from '../../../stage/reading.js';
import { Icon, type IconName } from './icons.js';

export interface Condition {
  icon: IconName;
  /** The picture's text alternative. */
  label: string;
  /** For a roster, where it is shorter than the label. */
  note?: string;
  /** The small number on the mark. */
  amount?: number;
}

export const CHANGE_STATS = ['strength', 'intelligence'] as const;

/** All that a frame tells. Only events tell that a member is berserk. */
export function conditionsOf(member: Entity): Condition[] {
  const doses = valueOf(member, 'poison');
  const shield = valueOf(member, 'shield');
  const stun = valueOf(member, 'stun');
  const found: (Condition | false)[] = [
    doses > 0 && { icon: 'drop', label: `Poisoned for ${doses}`, note: 'Poisoned', amount: doses },
    valueOf(member, 'song') > 0 && { icon: 'note', label: 'Inspired' },
    shield > 0 && { icon: 'shield', label: `Shield of ${count(shield)}` },
    stun > 0 && { icon: 'spiral', label: `Stunned for ${counted(stun, 'turn')}`, note: 'Stunned' },
    ...CHANGE_STATS.map((stat): Condition | false => {
      const change = valueOf(member, `${stat}Change`);
      return change !== 0 && { icon: change > 0 ? 'up' : 'down', label: changeText(stat, change) };
    }),
  ];
  return found.filter((one) => one !== false);
}

/** Such as "+50 strength". */
export function changeText(stat: string, change: number): string {
  return `${change > 0 ? '+' : '−'}${count(Math.abs(change))} ${stat.toLowerCase()}`;
}

export function ConditionMark({ icon, amount }: Pick<Condition, 'icon' | 'amount'>): VNode {
  return (
    <g class={`condition-mark ${icon}`}>
      <circle r={14} />
      <Icon name={icon} scale={amount === undefined ? 0.9 : 1.3} />
      <text y={3}>{amount}</text>
    </g>
  );
}
