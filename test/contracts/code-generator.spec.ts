import { readFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as typescript from '@graphql-codegen/typescript';
import * as operations from '@graphql-codegen/typescript-operations';
import { parse } from 'graphql';
import ts from 'typescript';
import { CODE_BLOCKS } from '../support/docs-examples.js';

const SCHEMA = readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8');
const fromGuide = (language: string) =>
  CODE_BLOCKS.find((block) => block.page === 'docs/front-ends.md' && block.language === language)!
    .code;

const MORE_OPERATIONS = `query Roster($id: ID!) { team(id: $id) { roster {
  rpg { members { class characterId name row } }
  turboTag { players { name role speed agility throwing } } } } }`;
const MORE_USES = `
  import type { ReplayQuery, RosterQuery, UpdateTeamInput } from './operations.js';
  export const sentBack = ({ team }: RosterQuery): UpdateTeamInput => ({ game: team.roster });
  // @ts-expect-error It was not selected.
  export const unselected = ({ match }: ReplayQuery) => match.seed;`;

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
