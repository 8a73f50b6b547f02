import fc from 'fast-check';
import { GAMES } from '../../src/games/registry.js';
import { javascript, programLog } from '../support/program-inputs.js';
import { SAMPLE_MATCHES } from '../support/sample-matches.js';
import { useSharedServer } from '../support/shared-server.js';

const { api } = useSharedServer();
const IDS = ['home-0', 'home-1', 'home-2', 'away-0', 'away-1'];

const number = fc.oneof(
  fc.double({ min: -50, max: 150, noNaN: true }),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
);

/** Answers that are mostly of the right form, so that matches go on, with any values in them. */
function answers({ seam }: (typeof GAMES)[number]): fc.Arbitrary<unknown> {
  const values = Object.entries(seam!.order).map(([name, { shape, choices, type }]) => {
    if (shape) return [name, fc.record({ x: number, y: number })];
    if (choices) return [name, fc.constantFrom(...choices)];
    if (type === 'text') return [name, fc.constantFrom(...IDS)];
    return [name, type === 'boolean' ? fc.boolean() : number];
  });
  const order = fc.record(Object.fromEntries(values), { requiredKeys: [] });
  const wellFormed = seam!.players
    ? fc.dictionary(fc.constantFrom(...IDS.slice(0, 3)), order)
    : order;
  return fc.oneof({ weight: 12, arbitrary: wellFormed }, fc.jsonValue({ stringUnit: 'binary' }));
}

test.each(GAMES)('a match of $title completes and verifies, whatever is ordered', async (game) => {
  const matchUp = SAMPLE_MATCHES[game.id].game[game.id];
  const reasons = new Set<string>();

  await fc.assert(
    fc.asyncProperty(fc.array(answers(game), { minLength: 1, maxLength: 8 }), async (script) => {
      const program = javascript(
        `const script = JSON.parse(${JSON.stringify(JSON.stringify(script))});
        function decide(s) { return script[s.tick % script.length] }`,
      );
      const home = { ...matchUp.home, program };
      const match = await api.play({ seed: 'orders', game: { [game.id]: { ...matchUp, home } } });
      const { error } = await programLog(api, match, `side=HOME&tick=${match.result.ticks}`);

      expect([undefined, 'MALFORMED_ORDER']).toContain(error?.cause);
      expect((await api.post(`/v1/matches/${match.id}/verify`)).reason).toBe('VERIFIED');
      reasons.add(match.result.reason);
    }),
    { seed: 13, numRuns: 20, endOnFailure: true },
  );

  expect(reasons).toContain('FORFEIT');
  expect(reasons.size).toBeGreaterThan(1);
});
