import fc from 'fast-check';
import { GAME_IDS } from '../../src/games/registry.js';
import * as engine from '../../src/standalone/index.js';
import { mutated } from '../support/mutations.js';
import { SAMPLE_MATCHES } from '../support/sample-matches.js';
import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();
const pathsOf = ({ errors }: any) => errors.map(({ path }: any) => path).sort();

describe.each(GAME_IDS)('%s', (game) => {
  const input = SAMPLE_MATCHES[game];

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
    await fc.assert(fc.asyncProperty(withSeed, agree), { seed: 4, numRuns: 100 });
  });
});
