import { GAME_IDS } from '../../src/games/registry.js';
import * as engine from '../../src/standalone/index.js';
import { SAMPLE_MATCHES } from '../support/sample-matches.js';
import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();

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
    expect({ clips: engine.highlightsOf(replay) }).toEqual(await served('highlights'));
    expect([...engine.playBack(replay)].map(({ frame }) => frame)).toEqual(
      await api.all(`/v1/matches/${match.id}/frames?first=1000`),
    );
  });
});
