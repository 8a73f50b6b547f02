import { readFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as typescript from '@graphql-codegen/typescript';
import * as operations from '@graphql-codegen/typescript-operations';
import { buildSchema, isObjectType, parse } from 'graphql';
import ts from 'typescript';
import { pascalCase } from '../../src/engine/input/spelling.js';
import { CODE_BLOCKS } from '../support/docs-examples.js';

const SCHEMA = readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8');
const fromGuide = (language: string) =>
  CODE_BLOCKS.findLast(
    (block) => block.page === 'docs/front-ends.md' && block.language === language,
  )!.code;

const MORE_OPERATIONS = `query Roster($id: ID!) { team(id: $id) { roster {
  rpg { members { class characterId name row } }
  turboTag { players { name role speed agility throwing } } } } }
  query Typed($id: ID!) {
    match(id: $id) { typedConfig { battleBots {
      home { name tactic weapon { damage } program { hash } } away { tactic } rules { maxPoints } } } }
    randomEntrant(input: { game: { captureTheFlag: {} } }) {
      typedEntrant { captureTheFlag { players { role sprinter } } } }
    search(id: $id) { result { ranking {
      typedEntrant { rpg { members { class row } } }
      typedExample { seed game { rpg { home { members { class } } away { members { class } } rules { gold } } } } } } } }`;
const MORE_USES = `
  import type { MatchInput, ReplayQuery, RosterQuery, TypedQuery, UpdateTeamInput } from './operations.js';
  export const sentBack = ({ team }: RosterQuery): UpdateTeamInput => ({ game: team.roster });
  // @ts-expect-error It was not selected.
  export const unselected = ({ match }: ReplayQuery) => match.seed;

  export function typedForms({ match, randomEntrant, search }: TypedQuery): MatchInput[] {
    const duel = match.typedConfig.battleBots!;
    const team = randomEntrant.typedEntrant.captureTheFlag!;
    const { typedEntrant, typedExample } = search.result!.ranking[0]!;
    // @ts-expect-error It is a number.
    duel.home.weapon?.damage?.toUpperCase();
    // @ts-expect-error No player of this game has that role.
    void (team.players?.[0]?.role === 'KEEPER');
    // @ts-expect-error It is a text.
    typedExample.game.rpg?.home.members[0]?.class?.toFixed();
    return [
      { game: { battleBots: duel } },
      { game: { captureTheFlag: { home: team, away: team } } },
      { game: { rpg: { home: typedEntrant.rpg!, away: { random: true } } } },
      { seed: typedExample.seed, game: { rpg: typedExample.game.rpg! } },
    ];
  }`;

function compileErrors(files: Record<string, string>): string[] {
  const options = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    types: [],
    lib: ['lib.es2023.d.ts'],
  };
  const host = ts.createCompilerHost(options);
  host.fileExists = (name) => name in files || ts.sys.fileExists(name);
  host.readFile = (name) => files[name] ?? ts.sys.readFile(name);
  return ts
    .getPreEmitDiagnostics(ts.createProgram(Object.keys(files), options, host))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
}

test("the guide's settings and query give types against which its code compiles", async () => {
  const [[filename, { plugins, config }]] = Object.entries<any>(
    JSON.parse(fromGuide('json')).generates,
  ) as [[string, any]];
  const generated = await codegen({
    filename,
    config,
    schema: parse(SCHEMA),
    documents: [fromGuide('graphql'), MORE_OPERATIONS].map((text) => ({ document: parse(text) })),
    plugins: plugins.map((name: string) => ({ [name]: {} })),
    pluginMap: { typescript, 'typescript-operations': operations },
  });

  expect(
    compileErrors({
      '/operations.ts': generated,
      '/guide.ts': fromGuide('ts'),
      '/more.ts': MORE_USES,
    }),
  ).toEqual([]);
});

test('every side, config or match input that is plain JSON has a typed form with none in it', () => {
  const types = Object.values(buildSchema(SCHEMA).getTypeMap()).filter(isObjectType);
  const plain = types.flatMap((type) =>
    Object.values(type.getFields())
      .filter((field) => String(field.type).startsWith('JSON'))
      .map(({ name }) => ({ type, name })),
  );
  const wanted = plain.filter(({ name }) =>
    ['config', 'entrant', 'example', 'input'].includes(name),
  );
  const untyped = wanted.filter(
    ({ type, name }) => !(`typed${pascalCase(name)}` in type.getFields()),
  );

  expect(wanted.length).toBeGreaterThan(8);
  expect(untyped.map(({ type, name }) => `${type.name}.${name}`)).toEqual([]);
  expect(plain.map(({ type }) => type.name).filter((name) => name.startsWith('Typed'))).toEqual([]);
});
