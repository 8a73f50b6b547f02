import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { PairingCard } from '../../explore/tournament/pairing-card.js';
import { Bracket } from '../../explore/tournament/rounds.js';
import { roundName } from '../../tournament-labels.js';
import type { Reveal } from './reveal.js';
import '../../explore/tournament/tournament.css';

/** From the quarter-finals on, a bracket fits on a screen in large type. */
const ROUNDS_IN_BRACKET = 3;

interface FinalBoardProps {
  tournament: Schemas['Tournament'];
  known: Reveal;
}

/** The bracket, or a round that is too large for one as a grid. */
export function FinalBoard({ tournament, known }: FinalBoardProps): VNode {
  const { pairings, next } = known;
  const { totalRounds } = tournament;
  const card = (pairing: Schemas['Pairing']): VNode => (
    <div key={pairing.number} class="slot" aria-current={pairing.number === next?.number && 'step'}>
      <PairingCard pairing={pairing} tournamentStatus={tournament.status} />
    </div>
  );
  const inRound = (round: number): Schemas['Pairing'][] =>
    pairings.filter((pairing) => pairing.round === round);
  const firstInBracket = tournament.bracket ? totalRounds - ROUNDS_IN_BRACKET + 1 : Infinity;
  const bracket = tournament.bracket
    ?.filter(({ round }) => round >= firstInBracket)
    .map(({ round }) => ({ round, pairings: inRound(round) }));
  const round = next?.round ?? totalRounds;
  if (round >= firstInBracket) {
    return (
      <section>
        <h2 class="visually-hidden">Bracket</h2>
        <Bracket tournament={{ ...tournament, bracket }} card={card} />
      </section>
    );
  }
  return (
    <section class="stack">
      <h2>{roundName(tournament, round)}</h2>
      <div class="fields">{inRound(round).map(card)}</div>
    </section>
  );
}
