// How a game is shown and told if it does not say.
import type { Entity, View } from './frame.js';
import type { GameEvent, MatchConfig, Names, Outcome } from './game.js';
import type { Fields } from './input/fields.js';
import type { Scenery } from './scene.js';
import { entrantId, sideKey, SIDES, type Side } from './side.js';

const WIDTH = 100;
const HEIGHT = 50;

/** A token for each side, with its score. */
export function plainView(scoreOf: (side: Side) => number): View {
  const entities = SIDES.map((side, place): Entity => ({
    id: entrantId(side, 0),
    kind: 'SIDE',
    side,
    x: WIDTH * (0.25 + place / 2),
    y: HEIGHT / 2,
    heading: 180 * place,
    activity: 'playing',
    stats: [{ name: 'score', value: scoreOf(side), max: null }],
  }));
  return { homeScore: scoreOf('HOME'), awayScore: scoreOf('AWAY'), entities };
}

/** An empty field for the entities of the first view, which go by their sides' names. */
export function plainScenery(config: MatchConfig, { entities }: View): Scenery {
  return {
    width: WIDTH,
    height: HEIGHT,
    unit: 'units',
    tickSeconds: 1,
    shapes: [],
    entities: entities.map(({ id, kind, side }) => {
      const name = side === null ? id : config[sideKey(side)].name;
      return { id, kind, side, name, role: null, radius: 4 };
    }),
  };
}

/** Such as "A die is rolled. (side: Reds, pips: 4)". */
export function plainNarration(
  { description, fields }: { description: string; fields: Fields },
  event: GameEvent,
  names: Names,
): string {
  const values = Object.keys(fields).map((name) => {
    const value = String((event as unknown as Record<string, unknown>)[name]);
    return `${name}: ${value === 'HOME' || value === 'AWAY' ? names.side(value) : names.of(value)}`;
  });
  return values.length === 0 ? description : `${description} (${values.join(', ')})`;
}

export function plainAnnouncement({ winner }: Outcome, names: Names): string {
  return winner === null ? 'It is a draw.' : `Victory for ${names.side(winner)}.`;
}
