import { readdirSync, readFileSync } from 'node:fs';
import { useDeployment } from '../support/deployment.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';

const { api } = useDeployment();
const ROOT = new URL('../../', import.meta.url);
const PAGES = [
  'README.md',
  ...readdirSync(new URL('docs', ROOT)).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));

/** The code blocks that are whole requests. One with "…" in it needs an id of the reader's. */
function examples(pattern: RegExp) {
  return PAGES.flatMap((page) =>
    [...readFileSync(new URL(page, ROOT), 'utf8').matchAll(pattern)]
      .filter(([block]) => !block.includes('…'))
      .map(([, ...parts]) => [page, ...parts] as [string, string, string]),
  );
}

const withoutComments = (jsonc: string) =>
  jsonc.replace(/(^|\s)\/\/ .*$/gm, '').replace(/,(\s*[\]}])/g, '$1');

beforeAll(() => api.play(DEMO_MATCH));

test.each([
  ...examples(/```jsonc\n\/\/ POST (\S+)\n([^`]*)```/g),
  ...examples(
    /curl 'http:\/\/127\.0\.0\.1:3000(\S+)' -H 'Content-Type: application\/json' -d '([^']*)'/g,
  ),
])('%s: POST %s', async (_page, path, body) => {
  const answer = await api.send('POST', path, withoutComments(body));

  expect(answer.body).not.toHaveProperty('code');
  expect([200, 201, 202]).toContain(answer.status);
});

test.each(examples(/```graphql\n((?!subscription)[^`]*)```/g))(
  '%s: GraphQL example %#',
  async (_page, query) => {
    expect(await api.graphql(query)).toBeTruthy();
  },
);
