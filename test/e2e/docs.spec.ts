import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { CODE_BLOCKS, DOCS_ORIGIN, requestsIn } from '../support/docs-examples.js';
import { expectAnswer, isSearch } from '../support/docs-requests.js';
import { DEMO_MATCH } from '../support/rpg-inputs.js';
import { useSharedServer } from '../support/shared-server.js';
import { askOverSocket } from '../support/socket-client.js';

// The examples send no key.
const { keyless: api } = useSharedServer();
// test/statistics runs the searches, which play a million matches.
const REQUESTS = CODE_BLOCKS.flatMap(requestsIn).filter((request) => !isSearch(request));
const QUERIES = CODE_BLOCKS.filter(({ language }) => language === 'graphql');
const PROGRAMS = CODE_BLOCKS.filter(({ code }) => code.includes("from 'scrimmage/"));
/** Stands in for the reader's own, which examples call ID or $id. */
let id: string;

beforeAll(async () => void ({ id } = await api.play(DEMO_MATCH)));

test('no example passes unseen', () => {
  const looksLikeRequest =
    /\bcurl\b|\b(GET|POST|PATCH|DELETE) \/|^(query|mutation|subscription)\b/m;
  const unseen = CODE_BLOCKS.filter(
    (block) =>
      looksLikeRequest.test(block.code) &&
      requestsIn(block).length === 0 &&
      !QUERIES.includes(block),
  );

  expect(unseen).toEqual([]);
});

test.each(REQUESTS)('$page: $method $path', (request) => expectAnswer(api, request, id));

// test/browser/game-site.spec.ts runs the game site's, as a visitor in a league.
const FOR_ANYONE = QUERIES.filter(({ page }) => page !== 'docs/game-site.md');

test.each(FOR_ANYONE)('$page: GraphQL example $#', async ({ code }) => {
  const answer = code.startsWith('subscription')
    ? await askOverSocket(api.origin, undefined, code, { id })
    : await api.post('/graphql', { query: code, variables: { id } });

  expect(answer).toEqual({ data: expect.any(Object) });
});

test.each(PROGRAMS)('$page: program $#', async ({ code }) => {
  const program = code.replaceAll(DOCS_ORIGIN, api.origin);
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '--eval', program],
    { env: {}, cwd: new URL('../../', import.meta.url) },
  );

  expect(stderr).toBe('');
  expect(stdout).toMatch(/\S/);
  expect(stdout).not.toContain('undefined');
});
