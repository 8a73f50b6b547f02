import { playMatch, setUpMatch } from '../standalone/index.js';

const FLOOD = 'for (let i = 0; i < 2000; i++) console.log("x".repeat(50), i);';

async function logOf(source: string) {
  const home = { program: { language: 'javascript', source } } as const;
  const match = await setUpMatch({ seed: 'a', game: { battleBots: { home, away: {} } } });
  return playMatch(match).programLogs.HOME!;
}

test("the log says that a decision's output was cut, also from a kept top level", async () => {
  const source = `${FLOOD} function decide() {}`;
  const first = await logOf(source);

  expect(first).toMatchObject({ isOutputCut: true, error: null });
  expect(await logOf(source)).toEqual(first);
  expect((await logOf('console.log(1); function decide() {}')).isOutputCut).toBe(false);
});

test('the last words before a failure outlive a flood', async () => {
  const log = await logOf(`function decide() { ${FLOOD} console.log("last"); missing() }`);

  expect(log.isOutputCut).toBe(true);
  expect(log.output.at(-1)!.text).toMatch(/ 1999\nlast\n$/);
});
