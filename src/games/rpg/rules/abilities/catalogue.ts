import type { Ability, AbilityName } from './ability.js';
import { poison } from './poison.js';
import { sing } from './song.js';
import { castOrMeditate, checkCaster, kaboom, raiseDead } from './spells.js';
import { checkStrength, goBerserk, shoot, strike } from './weapons.js';

export const ABILITIES: Readonly<Record<AbilityName, Ability>> = {
  STRIKE: {
    description:
      'Action: hits a random enemy for its strength. In formation it hits only from the front ' +
      "of its own team at the enemy's front, and waits if it stands further back.",
    act: strike,
    checkStats: checkStrength,
  },
  SHOOT: {
    description: 'Action: hits a random enemy for its strength, from any row at any row.',
    act: shoot,
    checkStats: checkStrength,
  },
  SPELL: {
    description:
      'Action: spends mana to hit a random enemy in any row for its intelligence. With too ' +
      'little mana it meditates instead.',
    act: castOrMeditate,
    checkStats: checkCaster,
  },
  POISON: {
    description:
      'Action: poisons a random enemy in any row, who then loses a share of its maximum health ' +
      'after each of its next few actions.',
    act: poison,
  },
  SING: {
    description: "Action: multiplies the effect of its team's next action. Songs do not stack.",
    act: sing,
  },
  BERSERK: {
    description: 'Modifies STRIKE and SHOOT: its strength is multiplied while its health is low.',
    modifies: ['STRIKE', 'SHOOT'],
    onHealthChange: goBerserk,
  },
  KABOOM: {
    description:
      "Modifies SPELL: as its team's only living member, it hits every living enemy for a " +
      'multiple of its intelligence. This comes before RAISE_DEAD.',
    modifies: ['SPELL'],
    specialSpell: kaboom,
  },
  RAISE_DEAD: {
    description:
      'Modifies SPELL: while a team-mate is dead, its spell brings a random one back with a ' +
      'share of its maximum health.',
    modifies: ['SPELL'],
    specialSpell: raiseDead,
  },
};
