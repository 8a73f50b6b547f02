import { readFileSync } from 'node:fs';
import {
  assertLeafType,
  assertInputObjectType,
  assertObjectType,
  buildSchema,
  getNamedType,
  isNonNullType,
} from 'graphql';
import { recordMatch } from '../../src/engine/log/recorder.js';
import { SeededRandom } from '../../src/engine/random.js';
import { GAMES } from '../../src/games/registry.js';
import { eventTypeName } from '../../src/matches/replays/event.shapes.js';
import { findSubjects } from '../conformance/subjects.js';
import { commandedBy, wildDecider } from '../support/commanding.js';

const schema = buildSchema(readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8'));
const subjects = await findSubjects();
const SEEDS = ['a', 'b', 'c', 'd', 'e'];

/** The fields of an event that its GraphQL type lacks, or would not give back as they are. */
function misfits(game: string, event: Record<string, unknown>): string[] {
  const type = assertObjectType(schema.getType(eventTypeName(game, event.type as string)));
  const fields = type.getFields();
  const fits = (name: string) => {
    const [field, value] = [fields[name], event[name]];
    if (!field || value === undefined) return false;
    if (value === null) return !isNonNullType(field.type);
    return assertLeafType(getNamedType(field.type)).parseValue(value) === value;
  };
  return Object.keys({ ...fields, ...event })
    .filter((name) => !fits(name))
    .map((name) => `${type.name}.${name}`);
}

test('every game has an API', () => {
  const fields = assertInputObjectType(schema.getType('MatchGameInput')).getFields();

  expect(Object.keys(fields)).toEqual(GAMES.map(({ id }) => id).sort());
});

test.each(GAMES)('$title emits the events that it declares, in their shapes', (game) => {
  const { samples } = subjects.find((subject) => subject.game === game)!;
  const configs = Object.values(samples);
  // Some events come only of orders from outside: any orders, and a malformed one.
  const deciders = game.seam ? [wildDecider(game, new SeededRandom('wild')), () => 'nonsense'] : [];
  const events = [
    ...configs.flatMap((config) => SEEDS.map((seed) => recordMatch(game, config, seed))),
    ...deciders.map((HOME) => recordMatch(game, configs[0]!, 'a', commandedBy({ HOME }))),
  ].flatMap(({ chunks }) => chunks.flatMap((chunk) => chunk.events));

  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(game.eventTypes));
  expect(new Set(events.flatMap((event) => misfits(game.id, { ...event })))).toEqual(new Set());
});
