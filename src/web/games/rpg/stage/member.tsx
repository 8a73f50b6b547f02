import type { VNode } from 'preact';
import { SideShape } from '../../../stage/figures.js';
import type { Entity, Scene } from '../../../stage/moment.js';
import { Meter } from '../../../stage/panels.js';
import { profileOf, valueOf } from '../../../stage/reading.js';
import { ConditionMark, conditionsOf, type Condition } from './conditions.js';
import { Icon, iconOfClass } from './icons.js';

interface MemberProps {
  scene: Scene;
  member: Entity;
  isBerserk: boolean;
}

const BERSERK: Condition = { icon: 'flame', label: 'Berserk' };

export function Member({ scene, member, isBerserk }: MemberProps): VNode {
  const { name, role } = profileOf(scene, member.id);
  const isDead = member.activity === 'dead';
  const conditions = [...conditionsOf(member), ...(isBerserk ? [BERSERK] : [])];
  return (
    <div class="member" data-activity={member.activity} title={name}>
      <span class="portrait">
        <svg viewBox="-20 -20 40 40" role="img" aria-label={isDead ? 'Dead' : (role ?? '')}>
          {valueOf(member, 'shield') > 0 && (
            <SideShape side={member.side} radius={18.5} class="ward" />
          )}
          <SideShape side={member.side} radius={15.5} />
          <Icon name={isDead ? 'grave' : iconOfClass(role)} scale={0.9} />
        </svg>
        <span class="conditions">
          {conditions.map(({ label, ...mark }) => (
            <svg
              key={label}
              class="condition"
              viewBox="-14 -14 28 28"
              role="img"
              aria-label={label}
            >
              <ConditionMark {...mark} />
            </svg>
          ))}
        </span>
      </span>
      <bdi class="name">{name}</bdi>
      <Meter entity={member} name="health" />
      <Meter entity={member} name="mana" />
    </div>
  );
}
