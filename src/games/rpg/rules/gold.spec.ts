import { configOf } from './configs.fixture.js';
import { MAX_GOLD, settleGold, teamCost } from './gold.js';

type Cost = number | null;

describe('teamCost', () => {
  it("adds up the members' classes", () => {
    expect(teamCost(configOf(['Fighter', 'Fighter', 'ArchMage'], []).home.members)).toBe(800);
  });
});

describe('settleGold', () => {
  it.each<[number | undefined, boolean, Cost, Cost, Cost]>([
    [600, true, 600, 600, 600],
    [600, true, null, null, 600],
    [undefined, true, 400, 400, 400],
    [undefined, true, 400, null, 400],
    [undefined, true, null, 300, 300],
    [undefined, true, null, null, 200],
    [600, false, 100, 600, 600],
    [600, false, 100, null, 600],
    [undefined, false, 100, 900, null],
    [undefined, false, null, 900, 900],
    [undefined, false, null, null, 200],
  ])(
    'settles gold %p, exact %p, costs %p and %p at %p',
    (gold, exactGold, homeCost, awayCost, settled) => {
      expect(settleGold({ gold, exactGold, homeCost, awayCost })).toEqual({
        gold: settled,
        faults: [],
      });
    },
  );

  it.each<[number | undefined, boolean, Cost, Cost, string, RegExp]>([
    [600, true, 400, 600, 'home', /costs 400.*exactly 600.*200 more/],
    [600, true, null, 700, 'away', /costs 700.*is 600.*100 less/],
    [600, false, 700, 100, 'home', /costs 700.*is 600/],
    [undefined, true, 400, 600, 'away', /home team costs 400.*away team 600.*exactGold/],
    [undefined, true, MAX_GOLD + 1, null, 'rules.gold', /100001.*at most 100000/],
  ])(
    'refuses gold %p, exact %p, costs %p and %p at %s',
    (gold, exactGold, homeCost, awayCost, path, cause) => {
      expect(settleGold({ gold, exactGold, homeCost, awayCost }).faults).toEqual([
        { path, message: expect.stringMatching(cause) as string },
      ]);
    },
  );

  it('names both sides when both are wrong', () => {
    const { faults } = settleGold({ gold: 600, exactGold: true, homeCost: 400, awayCost: 400 });
    expect(faults.map(({ path }) => path)).toEqual(['home', 'away']);
  });
});
