import fc from 'fast-check';
import { namesOf } from './names.js';
import type { Scene } from './scene.js';
import type { Side } from './side.js';

type Cast = [side: Side | null, name: string][];

function sceneOf(cast: Cast, homeName = 'Reds', awayName = 'Blues'): Scene {
  const field = { width: 1, height: 1, unit: 'm', tickSeconds: 1, shapes: [] };
  return {
    ...field,
    xAxis: 'RIGHT',
    yAxis: 'DOWN',
    home: { name: homeName, color: null },
    away: { name: awayName, color: null },
    entities: cast.map(([side, name], index) => {
      return { id: `e${index}`, kind: 'PLAYER', side, name, role: null, radius: 1 };
    }),
  };
}

function namesIn(scene: Scene): string[] {
  const names = namesOf(scene);
  return scene.entities.map(({ id }) => names.of(id));
}

function named(home: string[], away: string[]): string[] {
  const on = (side: Side, names: string[]): Cast => names.map((name) => [side, name]);
  return namesIn(sceneOf([...on('HOME', home), ...on('AWAY', away)]));
}

describe('namesOf', () => {
  it('numbers namesakes within a side', () => {
    expect(named(['Mage', 'Ann', 'Mage'], ['Bob'])).toEqual(['Mage 1', 'Ann', 'Mage 2', 'Bob']);
  });

  it('adds the side where both use a name', () => {
    expect(named(['Mage', 'Mage'], ['Mage'])).toEqual([
      'Mage 1 (Reds)',
      'Mage 2 (Reds)',
      'Mage (Blues)',
    ]);
  });

  it('skips a number that is someone’s own name', () => {
    expect(named(['Mage', 'Mage'], ['Mage 1'])).toEqual(['Mage 2', 'Mage 3', 'Mage 1']);
  });

  it('tells equal side names apart', () => {
    const scene = sceneOf(
      [
        ['HOME', 'Mage'],
        ['AWAY', 'Mage'],
      ],
      'Reds',
      'Reds',
    );
    expect(namesOf(scene).side('AWAY')).toBe('Reds [away]');
    expect(namesIn(scene)).toEqual(['Mage (Reds [home])', 'Mage (Reds [away])']);
  });

  it('gives one who has changed sides its new side, and still tells it from a namesake', () => {
    const names = namesOf(
      sceneOf([
        ['HOME', 'Scout'],
        ['AWAY', 'Scout'],
        ['AWAY', 'Ann'],
      ]),
    );

    expect(['e0', 'e1', 'e2'].map((id) => names.of(id, 'HOME'))).toEqual([
      'Scout (Reds)',
      'Scout (Reds, from Blues)',
      'Ann',
    ]);
  });

  it('calls an entity that the scene lacks by its id', () => {
    expect(namesOf(sceneOf([])).of('coin-7')).toBe('coin-7');
  });

  it('keeps unique names and never repeats one', () => {
    const name = fc.constantFrom('A', 'A 1', 'A 2', 'A (Reds)', 'A 1 (Reds)', '', '__proto__');
    const casts = fc.array(fc.tuple(fc.constantFrom('HOME', 'AWAY', null), name));
    fc.assert(
      fc.property(casts, fc.constantFrom('Reds', 'Blues'), (cast, awayName) => {
        const names = namesIn(sceneOf(cast, 'Reds', awayName));
        expect(new Set(names).size).toBe(cast.length);
        cast.forEach(([, own], index) => {
          const isUnique = cast.filter(([, other]) => other === own).length === 1;
          expect(names[index] === own).toBe(isUnique);
        });
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
