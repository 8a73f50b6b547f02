import type { AbilityName } from './abilities/ability.js';
import { checkClass } from './check-class.js';
import { BASE_CLASS_KEYS, BUILT_IN_CLASSES, findBuiltInClass } from './classes.js';
import { builtIn, customClass } from './configs.fixture.js';
import { DEFAULT_RPG_RULES } from './rules.js';

describe('the built-in classes', () => {
  it('have their documented cost and health', () => {
    expect(BUILT_IN_CLASSES.map(({ key, cost, health }) => `${key} ${cost} ${health}`)).toEqual([
      'FIGHTER 100 1200',
      'BERSERKER 200 1200',
      'MAGE 200 800',
      'NECROMANCER 400 800',
      'ARCHMAGE 600 800',
      'RANGER 200 1000',
      'ASSASSIN 300 800',
      'BARD 100 800',
      'ARCHER 100 900',
    ]);
    expect(BASE_CLASS_KEYS).toEqual(['FIGHTER', 'BERSERKER', 'MAGE', 'NECROMANCER', 'ARCHMAGE']);
  });

  it("pass the checks of a user's class", () => {
    expect(BUILT_IN_CLASSES.flatMap((design) => checkClass(design))).toEqual([]);
  });

  it('are found by name in any letter case', () => {
    expect(findBuiltInClass('aRcHmAgE')?.key).toBe('ARCHMAGE');
    expect(findBuiltInClass('Paladin')).toBeUndefined();
  });
});

describe('checkClass', () => {
  it.each<[AbilityName[], object, string, string]>([
    [[], {}, 'abilities', 'no action'],
    [['SING', 'POISON', 'SING'], {}, 'abilities[2]', 'SING is listed more than once'],
    [['SPELL', 'BERSERK'], {}, 'abilities[1]', 'Add STRIKE or SHOOT'],
    [['KABOOM', 'STRIKE'], {}, 'abilities[0]', 'Add SPELL'],
    [['SING', 'RAISE_DEAD'], {}, 'abilities[1]', 'Add SPELL'],
    [['SPELL'], { mana: 19 }, 'mana', 'at least 20 mana'],
    [['SPELL'], { intelligence: 0 }, 'intelligence', 'intelligence 0'],
    [['STRIKE'], { strength: 0 }, 'strength', 'strength 0'],
    [['SHOOT'], { strength: 0 }, 'strength', 'strength 0'],
    [['STRIKE', 'SHOOT'], { strength: 0 }, 'strength', 'strength 0'],
  ])('refuses %j with %j at %s', (abilities, stats, path, cause) => {
    expect(checkClass(customClass({ abilities, ...stats }))).toEqual([
      { path, message: expect.stringContaining(cause) as string },
    ]);
  });

  it("holds a caster's mana against the rules' cost of a spell", () => {
    expect(checkClass(builtIn('Mage'), { ...DEFAULT_RPG_RULES, spellManaCost: 50 })).toEqual([]);
    expect(checkClass(builtIn('Mage'), { ...DEFAULT_RPG_RULES, spellManaCost: 51 })).toMatchObject([
      { path: 'mana' },
    ]);
  });
});
