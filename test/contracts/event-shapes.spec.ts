import { readFileSync } from 'node:fs';
import {
  assertLeafType,
  assertObjectType,
  buildSchema,
  getNamedType,
  isNonNullType,
} from 'graphql';
import { recordMatch } from '../../src/engine/log/recorder.js';
import { GAME_APIS } from '../../src/games/api-registry.js';
import { GAMES } from '../../src/games/rules-registry.js';
import { eventTypesOf, graphQlTypeOf } from '../../src/matches/replays/event-registry.js';
import { findSubjects } from '../conformance/subjects.js';

const schema = buildSchema(readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8'));
const subjects = await findSubjects();
const SEEDS = ['a', 'b', 'c', 'd', 'e'];

/** The fields of an event that its GraphQL type lacks, or would not give back as they are. */
function misfits(game: string, event: Record<string, unknown>): string[] {
  const type = assertObjectType(schema.getType(graphQlTypeOf(game, event.type as string)));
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

test('every game with rules has an API', () => {
  expect(GAME_APIS.map(({ engine }) => engine)).toEqual(GAMES);
});

test.each(GAME_APIS)('$title emits the events that it declares, in their shapes', (api) => {
  const { game, samples } = subjects.find((subject) => subject.game === api.engine)!;
  const events = Object.values(samples)
    .flatMap((config) => SEEDS.flatMap((seed) => recordMatch(game, config, seed).chunks))
    .flatMap((chunk) => chunk.events);

  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(eventTypesOf(api)));
  expect(new Set(events.flatMap((event) => misfits(game.id, { ...event })))).toEqual(new Set());
});
