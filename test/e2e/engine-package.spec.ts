import fc from 'fast-check';
import { GAME_IDS } from '../../src/games/registry.js';
import * as engine from '../../src/standalone/index.js';
import { useDeployment } from '../support/deployment.js';
import { mutated } from '../support/mutations.js';
import { SAMPLE_MATCHES } from '../support/sample-matches.js';

const { api } = useDeployment();
const pathsOf = ({ errors }: any) => errors.map(({ path }: any) => path).sort();

describe.each(GAME_IDS)('%s', (game) => {
  const input = SAMPLE_MATCHES[game];

  test('the engine plays the match that the server plays', async () => {
    const match = await api.play(input);
    const served = (part: string) => api.get(`/v1/matches/${match.id}/${part}`);
    const setup = await engine.setUpMatch(input);
    const replay = engine.playMatch(setup);
    const file = engine.readReplayFile(JSON.stringify(await served('replay')));
    const { logHash, ...totals } = replay.result;

    expect(logHash).toBe(match.result.logHash);
    expect(engine.readReplayFile(engine.writeReplayFile(replay))).toEqual(file);
    expect(engine.playSilently(setup)).toEqual(totals);
    expect(engine.playMatch(match).result.logHash).toBe(logHash);
    expect(engine.verifyReplay(file).reason).toBe('VERIFIED');
    expect(engine.transcribe(replay)).toBe(await served('transcript'));
    expect([...engine.playBack(replay)].map(({ frame }) => frame)).toEqual(
      await api.all(`/v1/matches/${match.id}/frames?first=1000`),
    );
  });

  test('the engine takes and refuses the inputs that the server does', async () => {
    const agree = async (changed: any) => {
      const { status, body } = await api.send('POST', '/v1/matches', changed);
      const answer = await engine.setUpMatch(changed).catch((error) => error);
      if (status === 400) {
        expect(answer).toBeInstanceOf(engine.MatchInputError);
        expect(pathsOf(answer)).toEqual(pathsOf(body));
        return;
      }
      await api.send('POST', `/v1/matches/${body.id}/cancel`);
      expect(answer.config).toEqual(body.config);
    };
    const withSeed = mutated({ game: input.game }).map((changed) =>
      JSON.parse(JSON.stringify({ ...changed, seed: 's' })),
    );
    await fc.assert(fc.asyncProperty(withSeed, agree), { numRuns: 100 });
  });
});
