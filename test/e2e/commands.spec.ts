import { PLAYGROUND_EXAMPLES } from '../../src/app/playground-examples.js';
import { DEMO_MATCH, party, rpgMatch } from '../support/rpg-inputs.js';
import { useScratchFolder } from '../support/scratch-folder.js';
import { runCommand } from '../support/scrimmage-process.js';
import { useSharedServer } from '../support/shared-server.js';

const shared = useSharedServer();
const { api } = shared;
const scratch = useScratchFolder();

describe('play and verify', () => {
  test('play prints the transcript that the server gives, and writes a replay that verifies', async () => {
    const match = await api.play(DEMO_MATCH);
    const file = scratch.write(
      'match.json',
      Buffer.from(`\ufeff${JSON.stringify(DEMO_MATCH)}`, 'utf16le'),
    );

    const played = await runCommand(['play', file, '--replay', scratch.path('played.json')]);
    const verified = await runCommand(['verify', scratch.path('played.json')]);

    expect(played.stdout).toBe(await api.get(`/v1/matches/${match.id}/transcript`));
    expect(played.stderr).toContain(match.result.logHash);
    expect(verified).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Verified/) });
  });

  test('play --highlights prints the short transcript', async () => {
    const { id } = await api.play(DEMO_MATCH);
    const played = await runCommand(['play', scratch.write('m.json', DEMO_MATCH), '--highlights']);

    expect(played.stdout).toBe(await api.get(`/v1/matches/${id}/transcript?highlights=true`));
  });

  test("verify accepts the server's file, and names the event that was changed in it", async () => {
    const { id } = await api.play(DEMO_MATCH);
    const replay = await api.get(`/v1/matches/${id}/replay`);
    expect((await runCommand(['verify', scratch.write('good.json', replay)])).code).toBe(0);

    replay.chunks[0].events[1].damage += 1;
    const { code, stdout } = await runCommand(['verify', scratch.write('bad.json', replay)]);

    expect(code).toBe(1);
    expect(stdout).toMatch(/Not verified \(EVENT_DIFFERS\)[^]*"sequence": 1/);
  });

  test.each([
    ['play', '{ "game": ', /is not valid JSON/],
    [
      'play',
      rpgMatch(party('WIZARD'), party('MAGE')),
      /home\.members\[0\]\.class: Unknown class "WIZARD"/,
    ],
    [
      'play',
      rpgMatch({ id: '01a2abad-7707-7314-a2aa-2cecc4d837ea' }, party('MAGE')),
      /opens no database/,
    ],
    ['verify', DEMO_MATCH, /is not a replay/],
  ])('%s explains a bad file, with no stack trace', async (command, content, message) => {
    const { code, stderr } = await runCommand([command, scratch.write('input.json', content)]);

    expect(code).toBe(1);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/\n\s+at /);
  });
});

describe('pages', () => {
  test('the server prints its URLs, and is ready', async () => {
    expect(shared.processes[0]!.stdout).toContain(`${api.origin}/graphql`);
    expect(await api.get('/health/ready')).toEqual({ ready: true, database: true, queue: true });
  });

  test('the playground carries its own assets', async () => {
    const page = await api.with({ accept: 'text/html' }).get('/graphql');

    expect(page).toContain('PlayAMatch');
    expect(page).not.toMatch(/<(script|link)[^>]{0,200}(src|href)="http/);
  });

  const examples = [...PLAYGROUND_EXAMPLES.matchAll(/^(?:query|mutation) (\w+)/gm)].map(
    ([, name]) => name,
  );

  test.each(examples)("the playground's example %s runs", async (operationName) => {
    const answer = await api.post('/graphql', { query: PLAYGROUND_EXAMPLES, operationName });

    expect(Object.keys(answer)).toEqual(['data']);
  });
});
