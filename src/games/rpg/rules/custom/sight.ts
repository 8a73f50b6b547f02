// What a program is shown of custom abilities.
import {
  boolean,
  choice,
  integer,
  object,
  outputShape,
  type Complete,
} from '../../../../engine/input/fields.js';
import type { Side } from '../../../../engine/side.js';
import type { Battle, Character } from '../state.js';
import { CHANGEABLE_STATS, type AbilityDesign } from './design.js';
import { ABILITY_FIELDS, EFFECT_FIELDS, EFFECTS_MEANING } from './fields.js';

const EFFECT = outputShape('Effect', 'One thing that an ability does.', EFFECT_FIELDS);

export const ABILITY = outputShape('Ability', 'A custom ability.', {
  ...ABILITY_FIELDS,
  effects: object(EFFECTS_MEANING, EFFECT, { list: true }),
});

const STAT_CHANGE = outputShape('StatChange', 'A boost or a weakening.', {
  stat: choice('What it changes.', CHANGEABLE_STATS),
  change: integer('Negative for a weakening.'),
  turnsLeft: integer("For how many more of the member's turns it lasts."),
});

export const STATUS = outputShape('Status', "A member's part in custom abilities.", {
  abilities: integer("Its class's custom abilities, as indexes into `sight.abilities`.", {
    list: true,
  }),
  maxMana: integer('The mana that it began with.'),
  shield: integer('The damage that its shield will still take.'),
  stunTurns: integer('How many of its next turns it loses.'),
  isStunProof: boolean('Whether a stun would do nothing, as it has not acted since the last.'),
  changes: object('Already counted in its `strength` and `intelligence`.', STAT_CHANGE, {
    list: true,
  }),
});

/** A battle's abilities, each once. */
export interface AbilityList {
  /** A copy for each side, made once, since it never changes. */
  shown: Record<Side, AbilityDesign[]>;
  indexes: Map<Character, number[]>;
}

const lists = new WeakMap<Battle, AbilityList>();

export function abilityListOf(battle: Battle): AbilityList {
  let list = lists.get(battle);
  if (list === undefined) {
    list = listAbilities([...battle.home.members, ...battle.away.members]);
    lists.set(battle, list);
  }
  return list;
}

function listAbilities(members: Character[]): AbilityList {
  // By their text, since a config that has been stored repeats a class for each member.
  const found = new Map<string, number>();
  const indexOf = (ability: AbilityDesign): number => {
    const text = JSON.stringify(ability);
    if (!found.has(text)) found.set(text, found.size);
    return found.get(text)!;
  };
  const indexes = new Map(
    members.map((member) => [member, member.design.customAbilities?.map(indexOf) ?? []]),
  );
  const copy = (): AbilityDesign[] =>
    [...found.keys()].map((text) => JSON.parse(text) as AbilityDesign);
  return { shown: { HOME: copy(), AWAY: copy() }, indexes };
}

export function showStatus(member: Character, list: AbilityList): Complete<typeof STATUS.fields> {
  const { stunTurns, isStunProof, changes } = member.status;
  const shownChanges: Complete<typeof STAT_CHANGE.fields>[] = [];
  for (const stat of CHANGEABLE_STATS) {
    if (changes[stat].turnsLeft > 0) shownChanges.push({ stat, ...changes[stat] });
  }
  return {
    abilities: list.indexes.get(member)!.slice(),
    maxMana: member.design.mana,
    shield: member.shield,
    stunTurns,
    isStunProof,
    changes: shownChanges,
  };
}
