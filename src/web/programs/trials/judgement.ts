import type { Schemas } from '../../api/api.js';
import { PLAYBOOK, rivalName } from './trial.js';

type Rates = Pick<Schemas['ExperimentFindings'], 'homeWinRate' | 'awayWinRate'>;

export interface Judgement {
  headline: string;
  meaning: string;
  tone: 'better' | 'worse' | 'unsure';
}

/** Only intervals that do not meet show a difference, however large the lead looks. */
export function judge({ homeWinRate: mine, awayWinRate: theirs }: Rates, rival: number): Judgement {
  const name = rivalName(rival).toLowerCase();
  const isChange = rival !== PLAYBOOK;
  if (mine.low > theirs.high) {
    const headline = isChange ? `The change helped: it beats ${name}` : `It beats ${name}`;
    return { headline, meaning: 'That lead is too large to be luck.', tone: 'better' };
  }
  if (theirs.low > mine.high) {
    const headline = isChange ? `The change hurt: it loses to ${name}` : `It loses to ${name}`;
    return { headline, meaning: 'That gap is too large to be luck.', tone: 'worse' };
  }
  const meaning =
    mine.estimate === theirs.estimate
      ? 'The two came out level.'
      : 'A gap of that size could be luck, so this does not show which is better.';
  return { headline: `No clear difference from ${name}`, meaning, tone: 'unsure' };
}
