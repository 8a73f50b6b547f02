import { namesOf } from '../../engine/names.js';
import { profileOf } from './reading.js';

function sceneOf(home: string[], away: string[]): any {
  const entitiesOf = (side: string, names: string[]) =>
    names.map((name, index) => ({ id: `${side}-${index}`, side, name }));
  return {
    home: { name: 'Reds' },
    away: { name: 'Blues' },
    entities: [...entitiesOf('HOME', home), ...entitiesOf('AWAY', away)],
  };
}

test.each([
  [['Mage', 'Bard'], ['Mage']],
  [
    ['Mage', 'Bard', 'Mage'],
    ['Mage', 'Mage'],
  ],
  [['Mage', 'Mage 2', 'Mage'], ['Bard']],
  [['Mage', 'Mage'], ['Mage 1']],
  [['Mage', 'Mage 2', 'Mage'], ['Mage']],
])('%j and %j are numbered as in the play-by-play', (home, away) => {
  const scene = sceneOf(home, away);
  const ids: string[] = scene.entities.map(({ id }: { id: string }) => id);
  const told = ids.map((id) => namesOf(scene).of(id));

  expect(ids.map((id) => profileOf(scene, id).name)).toEqual(
    told.map((name) => name.replace(/ \((Reds|Blues)\)$/, '')),
  );
});
