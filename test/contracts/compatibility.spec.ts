import { readFileSync } from 'node:fs';
import { RELEASES } from '../support/releases.js';
import { findGraphQlBreaks } from './graphql-breaks.js';
import { findOpenApiBreaks } from './openapi-breaks.js';

const read = (name: string) => readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8');
const GRAPHQL = read('schema.graphql');
const OPENAPI = read('openapi.json');

test('this version is frozen', () => {
  expect(RELEASES.map(({ version }) => version)).toContain(
    JSON.parse(read('package.json')).version,
  );
});

describe.each(RELEASES)('since $version', (release) => {
  test('schema.graphql has no breaking change', () => {
    expect(findGraphQlBreaks(release.text('schema.graphql'), GRAPHQL)).toEqual([]);
  });

  test('openapi.json has no breaking change', () => {
    expect(findOpenApiBreaks(release.json('openapi.json'), JSON.parse(OPENAPI))).toEqual([]);
  });
});

describe('the check of GraphQL', () => {
  const breaksWith = (part: string | RegExp, replacement: string) => {
    expect(GRAPHQL).toMatch(part);
    return findGraphQlBreaks(GRAPHQL, GRAPHQL.replace(part, replacement));
  };

  test.each([
    ['logHash: String!', 'hash: String!', 'logHash was removed'],
    ['ticks: Int!', 'ticks: Int', 'ticks changed type'],
    ['input MatchInput {', '$& arena: String!', 'required field arena'],
    ['input RpgRulesInput {', 'input RpgRulesInput @oneOf {', 'exactly one field'],
    ['  CANCELLED\n', '  STOPPED\n', 'CANCELLED was removed'],
  ])('catches %j becoming %j', (part, replacement, cause) => {
    expect(breaksWith(part, replacement)).toEqual([expect.stringContaining(cause)]);
  });

  test.each([
    ['type MatchResult {', '$& weather: String!'],
    ['input MatchInput {', '$& arena: String'],
    ['enum RunStatus {', '$& ARCHIVED'],
  ])('allows an addition to %j', (part, replacement) => {
    expect(breaksWith(part, replacement)).toEqual([]);
  });
});

describe('the check of OpenAPI', () => {
  type Edit = (parts: { paths: any; schemas: any; submit: any; input: any; result: any }) => void;
  const TEXT = { type: 'string' };

  function breaksWith(edit: Edit): string[] {
    const after = JSON.parse(OPENAPI);
    const { paths, components } = after;
    const { schemas } = components;
    const submit = paths['/v1/matches'].post;
    edit({ paths, schemas, submit, input: schemas.MatchInput, result: schemas.MatchResult });
    return findOpenApiBreaks(JSON.parse(OPENAPI), after);
  }
  const eventTypes = (schemas: any) => schemas.MatchEventPage.properties.items.items.oneOf;

  const reword = (field: any, part: string, replacement: string) =>
    (field.description = field.description.replace(part, replacement));
  const tacticOf = (schemas: any) => schemas.BattleBotsSideInput.properties.tactic;
  const pageSizeOf = (paths: any) =>
    paths['/v1/matches'].get.parameters.find(({ name }: any) => name === 'first');

  test.each<[string, Edit]>([
    ['GET /v1/games was removed', ({ paths }) => delete paths['/v1/games']],
    ['The schema Fault was removed', ({ schemas }) => delete schemas.Fault],
    ['another operationId', ({ submit }) => (submit.operationId = 'play')],
    ['now needs a key', ({ paths }) => (paths['/health/live'].get.security = [{ bearer: [] }])],
    ['query.wait was removed', ({ submit }) => (submit.parameters = [])],
    [
      'now requires header.Idempotency-Key',
      ({ submit }) => (submit.parameters.find((one: any) => one.in === 'header').required = true),
    ],
    ['202 was removed', ({ submit }) => delete submit.responses[202]],
    ['application/json was removed', ({ submit }) => (submit.requestBody.content = {})],
    ['seed was removed', ({ input }) => delete input.properties.seed],
    ['now requires seed', ({ input }) => input.required.push('seed')],
    ['seed no longer takes null', ({ input }) => delete input.properties.seed.nullable],
    ['seed has a lower maxLength', ({ input }) => (input.properties.seed.maxLength = 8)],
    ['seed has a higher minLength', ({ input }) => (input.properties.seed.minLength = 8)],
    ['seed is now an enum', ({ input }) => (input.properties.seed.enum = ['a'])],
    ['seed has another pattern', ({ input }) => (input.properties.seed.pattern = '^a')],
    ['tactic lost the value KITE', ({ schemas }) => reword(tacticOf(schemas), ' KITE,', '')],
    ['first has another default', ({ paths }) => reword(pageSizeOf(paths), ': 100.', ': 10.')],
    ['logHash was removed', ({ result }) => delete result.properties.logHash],
    ['may now lack logHash', ({ result }) => (result.required = [])],
    ['ticks may now be null', ({ result }) => (result.properties.ticks.nullable = true)],
    [
      'rules no longer takes null',
      ({ schemas }) =>
        (schemas.RpgMatchInput.properties.rules = { $ref: '#/components/schemas/RpgRulesInput' }),
    ],
    ['ticks has another type', ({ result }) => (result.properties.ticks.type = 'number')],
    ['lost the value QUEUED', ({ schemas }) => schemas.RunStatus.enum.shift()],
    ['lost the variant MatchEndedEvent', ({ schemas }) => eventTypes(schemas).shift()],
    ['reason was removed', ({ schemas }) => delete schemas.MatchEndedEvent.properties.reason],
  ])('catches: %s', (cause, edit) => {
    expect(breaksWith(edit)).toContainEqual(expect.stringContaining(cause));
  });

  test.each<[string, Edit]>([
    ['a route', ({ paths, submit }) => (paths['/v1/duels'] = { post: submit })],
    ['a parameter', ({ submit }) => submit.parameters.push({ in: 'query', name: 'a' })],
    ['a status', ({ submit }) => (submit.responses[409] = submit.responses.default)],
    ['an optional input', ({ input }) => (input.properties.arena = TEXT)],
    ['a wider bound', ({ input }) => (input.properties.seed.maxLength *= 2)],
    ['a description', ({ input }) => (input.properties.seed.description = 'Other words.')],
    ['a value', ({ schemas }) => schemas.RunStatus.enum.push('ARCHIVED')],
    ['a choice', ({ schemas }) => reword(tacticOf(schemas), ' KITE,', ' KITE, FLEE,')],
    ['a type of event', ({ schemas }) => eventTypes(schemas).push(TEXT)],
    [
      'an output',
      ({ result }) => {
        result.properties.weather = TEXT;
        result.required.push('weather');
      },
    ],
  ])('allows %s that is new', (_name, edit) => {
    expect(breaksWith(edit)).toEqual([]);
  });
});
