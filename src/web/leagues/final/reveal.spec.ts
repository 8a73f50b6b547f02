import type { Schemas } from '../../api/api.js';
import { reveal } from './reveal.js';

type Pairing = Schemas['Pairing'];

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed'];
const entrant = (index: number) => ({ index, seeding: index + 1, name: NAMES[index]! });

/** The first of the two wins. Alone, it has a bye. */
function won(number: number, round: number, winner: number, loser?: number): Pairing {
  return {
    ...{ number, round, status: 'COMPLETED', draws: 0, winner: entrant(winner) },
    first: { entrant: entrant(winner), wins: loser === undefined ? 0 : 2, score: 0 },
    second: loser === undefined ? null : { entrant: entrant(loser), wins: 0, score: 0 },
    decidedBy: loser === undefined ? 'BYE' : 'WINS',
  };
}

const BRACKET = [
  ...[won(1, 1, 0), won(2, 1, 4, 3), won(3, 1, 1), won(4, 1, 2)],
  ...[won(5, 2, 4, 0), won(6, 2, 1, 2)],
  won(7, 3, 4, 1),
];

const lineOf = ({ first, second, winner }: Pairing): string =>
  `${first?.entrant.name ?? '?'} ${second?.entrant.name ?? '?'}${winner ? `: ${winner.name}` : ''}`;

test.each([
  [0, ['? Ada', 'Bo Cy', '? ?']],
  [1, ['Ed Ada', 'Bo Cy', '? ?']],
  [2, ['Ed Ada: Ed', 'Bo Cy', 'Ed ?']],
  [3, ['Ed Ada: Ed', 'Bo Cy: Bo', 'Ed Bo']],
  [99, ['Ed Ada: Ed', 'Bo Cy: Bo', 'Ed Bo: Ed']],
])('after %i results, the later rounds name only those known to be through', (wanted, lines) => {
  expect(reveal(BRACKET, wanted, true).pairings.slice(4).map(lineOf)).toEqual(lines);
});

test('counts no bye as a result, and stops at a pairing that is still being played', () => {
  const running = BRACKET.with(5, { ...BRACKET[5]!, status: 'STARTED', winner: null });

  expect(reveal(BRACKET, 1, true)).toMatchObject({ shown: 1, shownAfterRound: 3 });
  expect(reveal(running, 99, true)).toMatchObject({ shown: 2, next: { number: 6 } });
  expect(reveal(BRACKET, 99, true)).toMatchObject({ shown: 4, next: undefined });
});

test('a round robin hides results, and no names', () => {
  const { pairings } = reveal([won(1, 1, 0, 1), won(2, 2, 0, 2)], 0, false);

  expect(pairings.map(lineOf)).toEqual(['Ada Bo', 'Ada Cy']);
  expect(pairings.map(({ first }) => first?.wins)).toEqual([0, 0]);
});
