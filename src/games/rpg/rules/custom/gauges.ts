// The stats by which frames show what custom abilities have done to a member.
import type { Stat } from '../../../../engine/frame.js';
import type { Character, Party } from '../state.js';
import {
  CHANGEABLE_STATS,
  MAX_STUN_TURNS,
  usesStat,
  type ChangeableStat,
  type Effect,
  type EffectType,
} from './design.js';

export type Gauge = (member: Character) => Stat;

const shield: Gauge = (member) => ({ name: 'shield', value: member.shield, max: null });
const stun: Gauge = ({ status }) => ({
  name: 'stun',
  value: status.stunTurns,
  max: MAX_STUN_TURNS,
});

function change(stat: ChangeableStat): Gauge {
  const name = `${stat.toLowerCase()}Change`;
  return ({ status }) => ({ name, value: status.changes[stat].change, max: null });
}

/** A member of the party has a gauge only for what someone in the battle can do to it. */
export function effectGauges(party: Party, enemies: Party): (member: Character) => Gauge[] {
  const fromAllies = party.members.flatMap(effectsOnOthers);
  const fromEnemies = enemies.members.flatMap(effectsOnOthers);
  return (member) => {
    const own = member.design.customAbilities?.flatMap(({ effects }) => effects) ?? [];
    const isChanged = (stat: ChangeableStat): boolean =>
      usesStat(member.design, stat) &&
      (has(own, 'BOOST', stat) ||
        has(fromAllies, 'BOOST', stat) ||
        has(fromEnemies, 'WEAKEN', stat));
    return [
      ...(has(own, 'SHIELD') || has(fromAllies, 'SHIELD') ? [shield] : []),
      ...(has(fromEnemies, 'STUN') ? [stun] : []),
      ...CHANGEABLE_STATS.filter(isChanged).map(change),
    ];
  };
}

function effectsOnOthers({ design }: Character): Effect[] {
  return (design.customAbilities ?? [])
    .flatMap(({ target, effects }) => (target === 'SELF' ? [] : effects))
    .filter(({ onSelf }) => !onSelf);
}

function has(effects: Effect[], type: EffectType, stat: ChangeableStat | null = null): boolean {
  return effects.some((effect) => effect.type === type && effect.stat === stat);
}
