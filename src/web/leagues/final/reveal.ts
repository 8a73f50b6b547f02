// The server plays a final in seconds. A class wants to learn of it one pairing at a time.
import type { Schemas } from '../../api/api.js';

type Pairing = Schemas['Pairing'];

/** A final as far as the audience knows it. */
export interface Reveal {
  /** Every pairing, less each result and each name that has not been shown. */
  pairings: Pairing[];
  /** The first pairing whose result is still hidden, in full. There is none at the end. */
  next?: Pairing;
  /** The one whose result was shown last. */
  last?: Pairing;
  /** How many results are shown, and how many will be once the round of `next` is. */
  shown: number;
  shownAfterRound: number;
}

/** Shows the first `wanted` results, or as many as there are. A bye is no result. */
export function reveal(all: readonly Pairing[], wanted: number, isKnockout: boolean): Reveal {
  const contested = all.filter(({ decidedBy }) => decidedBy !== 'BYE');
  const firstHidden = contested.findIndex(
    ({ status }, index) => index >= wanted || status !== 'COMPLETED',
  );
  const hidden = firstHidden < 0 ? [] : contested.slice(firstHidden);
  const [next] = hidden;
  const masked = (pairing: Pairing): Pairing => {
    const sideOf = (side: Pairing['first']): Pairing['first'] => {
      if (!side) return null;
      const isSpoiler =
        isKnockout &&
        hidden.some(
          ({ round, winner }) => round < pairing.round && winner?.index === side.entrant.index,
        );
      return isSpoiler ? null : { ...side, wins: 0, score: 0 };
    };
    return {
      ...pairing,
      first: sideOf(pairing.first),
      second: sideOf(pairing.second),
      status: 'PENDING',
      draws: 0,
      winner: null,
      decidedBy: null,
    };
  };
  const shown = contested.length - hidden.length;
  return {
    pairings: all.map((pairing) => (hidden.includes(pairing) ? masked(pairing) : pairing)),
    next,
    last: contested[shown - 1],
    shown,
    shownAfterRound: shown + hidden.filter(({ round }) => round === next?.round).length,
  };
}
