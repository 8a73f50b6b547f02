import { judge } from './judgement.js';

const rate = (estimate: number) => ({ estimate, low: estimate - 0.06, high: estimate + 0.06 });

test.each([
  [0.6, 0.4, 2, 'The change helped: it beats revision 2'],
  [0.55, 0.45, 2, 'No clear difference from revision 2'],
  [0.1, 0.3, 2, 'The change hurt: it loses to revision 2'],
  [0.3, 0.1, 0, 'It beats the playbook'],
  [0.45, 0.55, 0, 'No clear difference from the playbook'],
])('winning %d and losing %d against rival %d is "%s"', (won, lost, rival, headline) => {
  expect(judge({ homeWinRate: rate(won), awayWinRate: rate(lost) }, rival).headline).toBe(headline);
});
