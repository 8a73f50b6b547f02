import type { VNode } from 'preact';
import { SideShape } from '../../../stage/figures.js';
import type { Entity, Scene } from '../../../stage/moment.js';
import { Meter } from '../../../stage/panels.js';
import { profileOf, valueOf } from '../../../stage/reading.js';
import { Icon, iconOfClass, type IconName } from './icons.js';

interface MemberProps {
  scene: Scene;
  member: Entity;
  isBerserk: boolean;
}

export function Member({ scene, member, isBerserk }: MemberProps): VNode {
  const { name, role } = profileOf(scene, member.id);
  const isDead = member.activity === 'dead';
  const doses = valueOf(member, 'poison');
  return (
    <div class="member" data-activity={member.activity} title={name}>
      <span class="portrait">
        <svg viewBox="-20 -20 40 40" role="img" aria-label={isDead ? 'Dead' : (role ?? '')}>
          <SideShape side={member.side} radius={15.5} />
          <Icon name={isDead ? 'grave' : iconOfClass(role)} scale={0.9} />
        </svg>
        <span class="conditions">
          {doses > 0 && <Condition icon="drop" label={`Poisoned for ${doses}`} amount={doses} />}
          {valueOf(member, 'song') > 0 && <Condition icon="note" label="Inspired" />}
          {isBerserk && !isDead && <Condition icon="flame" label="Berserk" />}
        </span>
      </span>
      <bdi class="name">{name}</bdi>
      <Meter entity={member} name="health" />
      <Meter entity={member} name="mana" />
    </div>
  );
}

function Condition({
  icon,
  label,
  amount,
}: {
  icon: IconName;
  label: string;
  amount?: number;
}): VNode {
  return (
    <svg class="condition" viewBox="-14 -14 28 28" role="img" aria-label={label}>
      <ConditionMark icon={icon} amount={amount} />
    </svg>
  );
}

export function ConditionMark({ icon, amount }: { icon: IconName; amount?: number }): VNode {
  return (
    <g class={`condition-mark ${icon}`}>
      <circle r={14} />
      <Icon name={icon} scale={amount === undefined ? 0.9 : 1.3} />
      <text y={3}>{amount}</text>
    </g>
  );
}
