import { ScriptedDice } from '../../../../test/support/scripted-dice.js';
import { act, battleOf, wound } from './battle.fixture.js';
import { MAX_TEAM_SIZE, ROWS } from './config.js';
import { configOf, inRow, named } from './configs.fixture.js';
import { setup } from './setup.js';
import { scenery, view } from './view.js';

describe('a frame', () => {
  it('shows the stats that apply to each member, as they are now', () => {
    const battle = battleOf(['Berserker', 'Bard'], ['Assassin', 'Mage']);
    wound(battle, 'home-0', 600);
    act(battle, 1);
    act(battle, 0, 0);
    const stats = view(battle).entities.map((entity) =>
      entity.stats.map(({ name, value, max }) => `${name} ${value}/${max}`),
    );
    expect(stats).toEqual([
      ['health 600/1200', 'strength 200/null', 'poison 3/3', 'song 1/1'],
      ['health 800/800', 'poison 0/3', 'song 1/1'],
      ['health 800/800'],
      ['health 800/800', 'mana 50/50'],
    ]);
  });

  it("shows the actor's activity, the dead, and health left as the score", () => {
    const battle = battleOf(['Mage'], ['Fighter', 'Fighter']);
    const activities = (): string[] => view(battle).entities.map(({ activity }) => activity);
    expect(activities()).toEqual(['idle', 'idle', 'idle']);
    wound(battle, 'away-1', 1);
    act(battle, 0, 1);
    expect(activities()).toEqual(['casting', 'idle', 'dead']);
    act(battle, 0, 0);
    expect(activities()).toEqual(['idle', 'striking', 'dead']);
    expect(view(battle)).toMatchObject({ homeScore: 700, awayScore: 1200 });
  });
});

describe('the scenery', () => {
  it('names a member by its own name, or else by its class', () => {
    const config = configOf([named('Merlin', 'ArchMage')], ['Fighter']);
    expect(scenery(config, setup(config, new ScriptedDice())).entities).toMatchObject([
      { id: 'home-0', side: 'HOME', name: 'Merlin', role: 'ArchMage' },
      { id: 'away-0', side: 'AWAY', name: 'Fighter', role: 'Fighter' },
    ]);
  });

  it('has the fronts face each other, with the other rows behind', () => {
    const team = ROWS.map((row) => inRow(row, 'Fighter'));
    const { entities } = view(battleOf(team, team, { formation: true }));
    expect(
      entities.toSorted((a, b) => a.x - b.x).map(({ id, heading }) => `${id} ${heading}`),
    ).toEqual(['home-2 0', 'home-1 0', 'home-0 0', 'away-0 180', 'away-1 180', 'away-2 180']);
  });

  it.each([true, false])('holds full teams without overlap, with formation %p', (formation) => {
    const team = Array.from({ length: MAX_TEAM_SIZE }, (_, index) =>
      inRow(ROWS[index % 3]!, 'Bard'),
    );
    const config = configOf(team, team, { formation });
    const { width, height, entities, shapes } = scenery(config, setup(config, new ScriptedDice()));
    const places = view(setup(config, new ScriptedDice())).entities;
    const margins = places.flatMap(({ x, y }) => [x, y, width - x, height - y]);
    const gaps = places.flatMap((a, index) =>
      places.slice(0, index).map((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))),
    );
    expect(Math.min(...margins)).toBeGreaterThan(entities[0]!.radius);
    expect(Math.min(...gaps)).toBeGreaterThan(2 * entities[0]!.radius);
    expect(shapes).toHaveLength(formation ? 6 : 0);
  });
});
