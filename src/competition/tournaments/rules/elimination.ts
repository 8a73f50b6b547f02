import {
  UNDECIDED,
  verdictBy,
  type Pairing,
  type Tallies,
  type Tally,
  type Verdict,
} from './pairing.js';

/** The whole bracket, from top to bottom in each round. Two neighbours' winners meet in the next. */
export function elimination(size: number, tallies: Tallies): Pairing[] {
  const pairings: Pairing[] = [];
  let lines = openingLines(size);
  for (let round = 1; lines.length > 1; round++) {
    const winners: (number | null)[] = [];
    for (let line = 0; line < lines.length; line += 2) {
      const [first = null, second = null] = lines.slice(line, line + 2);
      const number = pairings.length + 1;
      const tally = tallies[number] ?? null;
      let verdict = tally ? decide(first!, second!, tally) : UNDECIDED;
      if (round === 1 && second === null) verdict = { winner: first, decidedBy: 'BYE' };
      pairings.push({ number, round, first, second, tally, ...verdict });
      winners.push(verdict.winner);
    }
    lines = winners;
  }
  return pairings;
}

/** The best meets the worst, and the best two only in the final. So empty lines face the top seeds. */
function openingLines(size: number): (number | null)[] {
  let lines = [0];
  while (lines.length < size) {
    const last = 2 * lines.length - 1;
    lines = lines.flatMap((entrant) => [entrant, last - entrant]);
  }
  return lines.map((entrant) => (entrant < size ? entrant : null));
}

function decide(first: number, second: number, tally: Tally): Verdict {
  const [firstWins, secondWins, , firstScore, secondScore] = tally;
  const sides = { first, second };
  return (
    verdictBy('WINS', firstWins - secondWins, sides) ??
    verdictBy('SCORE', firstScore - secondScore, sides) ?? {
      winner: Math.min(first, second),
      decidedBy: 'SEEDING',
    }
  );
}
