// Writes schema.graphql, openapi.json, the client's types and cache settings, and the reference for
// programs, from the built server. With --check, fails if they are stale.
import fs from 'node:fs';
import path from 'node:path';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { printSchema } from 'graphql';
import openApiTypes, { astToString } from 'openapi-typescript';
import { createApi } from '../dist/src/app/create-app.js';
import { describeRestApi } from '../dist/src/app/openapi.js';
import { readConfig } from '../dist/src/platform/config/read-config.js';
import { apolloCacheConfigOf } from './apollo-cache.js';
import { programReference } from './program-reference.js';
import { ROOT } from './project.js';

const REFERENCE = 'docs/program-reference.md';

const app = await createApi(
  readConfig({ DATABASE_URL: 'sqlite::memory:', LOG_LEVEL: 'warn' }, 'tool'),
);
const openApi = `${JSON.stringify(describeRestApi(app), null, 2)}\n`;
const types = astToString(await openApiTypes(openApi, { defaultNonNullable: false }));
const { schema } = app.get(GraphQLSchemaHost);
const contracts = {
  'schema.graphql': `${printSchema(schema)}\n`,
  'openapi.json': openApi,
  'src/client/schema.ts': `// Generated from openapi.json by "npm run schema".\n${types}`,
  'src/client/apollo-cache.ts': `// Generated from schema.graphql by "npm run schema".

/** For Apollo Client: \`new InMemoryCache(apolloCacheConfig)\`. */
export const apolloCacheConfig: {
  possibleTypes: Record<string, string[]>;
  typePolicies: Record<string, { keyFields?: false; merge?: true }>;
} = ${JSON.stringify(apolloCacheConfigOf(schema), null, 2)};
`,
  [REFERENCE]: await programReference(path.join(ROOT, REFERENCE)),
};
await app.close();

for (const [name, content] of Object.entries(contracts)) {
  const file = path.join(ROOT, name);
  if (!process.argv.includes('--check')) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  } else if (!fs.existsSync(file) || fs.readFileSync(file, 'utf8') !== content) {
    console.error(`${name} is stale. Run "npm run schema" and commit the result.`);
    process.exitCode = 1;
  }
}
