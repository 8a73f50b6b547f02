import { ScriptedDice } from '../../../test/support/scripted-dice.js';
import { nothingSaved } from '../../engine/entry/saved.js';
import { recruiter } from './roster.js';
import type { FlagLineup } from './rules/config.js';
import { DEFAULT_FLAG_RULES, type FlagRules } from './rules/rules.js';

const LIMITED: FlagRules = {
  ...DEFAULT_FLAG_RULES,
  stamina: true,
  maxTeamSize: 7,
  maxSprinters: 1,
};

function team(size: number, sprinters: number): FlagLineup {
  const players = Array.from({ length: size }, (_, place) => ({
    name: null,
    role: 'RAIDER' as const,
    sprinter: place < sprinters,
  }));
  return { players };
}

function sprintersOf({ players = [] }: { players?: { sprinter?: boolean }[] }): number[] {
  return players.flatMap(({ sprinter }, place) => (sprinter ? [place] : []));
}

test.each([
  [7, 1, {}, []],
  [8, 1, {}, ['This team has 8 players, but rules.maxTeamSize allows 7.']],
  [8, 0, { drill: true }, ['This team has 8 players, but rules.maxTeamSize allows 7.']],
  [6, 2, {}, ['This team has 2 sprinters, but rules.maxSprinters allows 1.']],
  [6, 1, { maxSprinters: 0 }, ['This team has a sprinter, but rules.maxSprinters allows 0.']],
  [6, 6, { stamina: false }, []],
  [50, 50, { ...DEFAULT_FLAG_RULES, stamina: true }, []],
])(
  '%d players, of whom %d sprint, are judged by the limits',
  (size, sprinters, rules, messages) => {
    const { faults } = recruiter.appraise!(team(size, sprinters), { ...LIMITED, ...rules });

    expect(faults.map(({ message }) => message)).toEqual(messages);
  },
);

test('a team given by its size has no more sprinters than are allowed', async () => {
  const enlist = (rules: FlagRules) =>
    recruiter.enlist!({ size: 7 }, rules, nothingSaved('A test'));

  expect(sprintersOf(await enlist(DEFAULT_FLAG_RULES))).toEqual([2, 5]);
  expect(sprintersOf(await enlist(LIMITED))).toEqual([2]);
});

test('a random team keeps to both limits', () => {
  // A roll for each player's sprinting, which from the sixth on follows one for its role.
  const dice = new ScriptedDice(0.9, 0.1, 0.1, 0.9, 0.9, 0, 0.1, 0, 0.1);
  const drawn = recruiter.draw!(LIMITED, null, dice);

  dice.assertSpent();
  expect(drawn.players).toHaveLength(7);
  expect(sprintersOf(drawn)).toEqual([1]);
});
