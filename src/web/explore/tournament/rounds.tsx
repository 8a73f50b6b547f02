import type { VNode } from 'preact';
import { allItems, api, type Schemas } from '../../api/api.js';
import { useLoad, useReloadOn } from '../../api/hooks.js';
import { Loaded } from '../../components/feedback.js';
import { SelectField } from '../../components/fields.js';
import { useAddress } from '../../components/navigation.js';
import { roundName } from '../../tournament-labels.js';
import { PairingCard } from './pairing-card.js';
import { PairingMatches } from './pairing-matches.js';

type Pairing = Schemas['Pairing'];

interface RoundsProps {
  tournament: Schemas['Tournament'];
  card: (pairing: Pairing) => VNode;
}

/** Who meets whom, and the matches of the pairing that is picked. */
export function Rounds({ tournament }: Pick<RoundsProps, 'tournament'>): VNode {
  const { query, amend } = useAddress();
  const picked = /^\d+$/.test(query.pairing ?? '') ? Number(query.pairing) : undefined;
  // Picking also holds the round, or a running tournament would move on from it.
  const pick = ({ number, round }: Pairing): void =>
    amend({ round: String(round), pairing: number === picked ? '' : String(number) });
  const card = (pairing: Pairing): VNode => (
    <PairingCard
      pairing={pairing}
      tournamentStatus={tournament.status}
      isPicked={pairing.number === picked}
      onPick={() => pick(pairing)}
    />
  );
  const Layout = tournament.bracket ? Bracket : OneRound;
  return (
    <section class="stack">
      <div class="row">
        <h2>{tournament.bracket ? 'Bracket' : 'Rounds'}</h2>
        <p class="muted">Pick a pairing to see its matches.</p>
      </div>
      <Layout tournament={tournament} card={card} />
      {picked !== undefined && <PairingMatches tournament={tournament} pairing={picked} />}
    </section>
  );
}

export function Bracket({ tournament, card }: RoundsProps): VNode {
  return (
    <div class="bracket" role="group" aria-label="Bracket" tabIndex={0}>
      {tournament.bracket?.map(({ round, pairings }) => (
        <div key={round} class="round">
          <h3>{roundName(tournament, round)}</h3>
          <ol>
            {pairings.map((pairing) => (
              <li key={pairing.number}>{card(pairing)}</li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

/** A round robin may have 63 rounds, so it shows one at a time: at first, the latest. */
function OneRound({ tournament, card }: RoundsProps): VNode {
  const { id, status, completedRounds, totalRounds } = tournament;
  const { query, amend } = useAddress();
  const rounds = Array.from({ length: totalRounds }, (_, index) => index + 1);
  const round =
    rounds.find((one) => String(one) === query.round) ?? Math.min(completedRounds + 1, totalRounds);
  const pairings = useLoad(
    (signal) =>
      allItems((after) =>
        api.GET('/v1/tournaments/{id}/pairings', {
          params: { path: { id }, query: { round, after } },
          signal,
        }),
      ),
    [id, round],
  );
  useReloadOn(`${status} ${completedRounds}`, pairings);
  const options = rounds.map((one) => ({ value: String(one), label: `${one} of ${totalRounds}` }));
  return (
    <>
      <div class="row">
        <SelectField
          path="round"
          label="Round"
          options={options}
          value={String(round)}
          onChange={(value) => amend({ round: value, pairing: '' })}
        />
      </div>
      <Loaded from={pairings}>{(items) => <div class="fields">{items.map(card)}</div>}</Loaded>
    </>
  );
}
