import type { VNode } from 'preact';
import { allItems, api, LARGEST_PAGE, type Schemas } from '../../api/api.js';
import { useLoad, useReloadOn, useRun } from '../../api/hooks.js';
import { Loaded } from '../../components/feedback.js';
import { useAddress } from '../../components/navigation.js';
import { RunControls } from '../../components/run-controls.js';
import { Standings } from '../../explore/tournament/standings.js';
import { roundName } from '../../tournament-labels.js';
import { FinalBoard } from './final-board.js';
import { PairingShow } from './pairing-show.js';
import { reveal, type Reveal } from './reveal.js';

type Tournament = Schemas['Tournament'];
type Pairing = Schemas['Pairing'];
type Entrant = Schemas['TournamentEntrant'];

interface FinalShowProps {
  id: string;
  /** An entrant has the name of its side, and a class knows it by the person's. */
  nameOf: (entrant: Entrant) => string;
}

/** A final, told one pairing at a time. The address holds how far, so Back takes a step back. */
export function FinalShow({ id, nameOf }: FinalShowProps): VNode {
  const run = useRun('tournaments', id);
  const pairings = useLoad(
    (signal) =>
      allItems((after) =>
        api.GET('/v1/tournaments/{id}/pairings', {
          params: { path: { id }, query: { first: LARGEST_PAGE, after } },
          signal,
        }),
      ),
    [id],
  );
  useReloadOn([run.value?.status, run.value?.completedRounds].join(), pairings);
  const { query } = useAddress();
  const named = <Holder extends { entrant: Entrant }>(holder: Holder): Holder => ({
    ...holder,
    entrant: { ...holder.entrant, name: nameOf(holder.entrant) },
  });
  const withNames = ({ first, second, ...pairing }: Pairing): Pairing => ({
    ...pairing,
    first: first && named(first),
    second: second && named(second),
  });
  return (
    <Loaded from={run}>
      {(tournament) => (
        <Loaded from={pairings}>
          {(all) => {
            const known = reveal(
              all.map(withNames),
              Number(query.shown) || 0,
              Boolean(tournament.bracket),
            );
            const { next, shown } = known;
            if (query.match && next?.status === 'COMPLETED') {
              return <PairingShow {...{ tournament, shown }} pairing={next} />;
            }
            return (
              <>
                {tournament.status !== 'COMPLETED' && (
                  <RunControls kind="tournaments" run={tournament} onChange={run.reload} />
                )}
                {!next && tournament.result && (
                  <p class="card champion" role="status">
                    <bdi>{nameOf(tournament.result.winner)}</bdi> wins the final
                  </p>
                )}
                <Steps tournament={tournament} known={known} />
                <FinalBoard tournament={tournament} known={known} />
                {!next && !tournament.bracket && (
                  <Standings
                    tournament={{ ...tournament, standings: tournament.standings.map(named) }}
                  />
                )}
              </>
            );
          }}
        </Loaded>
      )}
    </Loaded>
  );
}

function Steps({ tournament, known }: { tournament: Tournament; known: Reveal }): VNode {
  const { next, last, shown, shownAfterRound } = known;
  const { addressWith } = useAddress();
  const showing = (results: number): string => addressWith({ shown: String(results), match: '' });
  return (
    <div class="row">
      {next?.status === 'COMPLETED' && (
        <>
          <a class="button primary" href={addressWith({ shown: String(shown), match: '1' })}>
            <span>
              Play <bdi>{next.first?.entrant.name}</bdi> v <bdi>{next.second?.entrant.name}</bdi>
            </span>
          </a>
          <a class="button" href={showing(shown + 1)}>
            Show the result
          </a>
          {shownAfterRound > shown + 1 && (
            <a class="button" href={showing(shownAfterRound)}>
              Show the whole round
            </a>
          )}
        </>
      )}
      {next && next.status !== 'COMPLETED' && (
        <p role="status">Waiting for the matches: {roundName(tournament, next.round)}.</p>
      )}
      {/* Its round may have just left the screen. */}
      {next && last && <LastResult pairing={last} />}
      {shown > 0 && <a href={showing(0)}>Hide the results again</a>}
    </div>
  );
}

function LastResult({ pairing: { first, second, winner } }: { pairing: Pairing }): VNode {
  const [ahead, behind] =
    winner?.index === second?.entrant.index ? [second, first] : [first, second];
  return (
    <p role="status">
      <bdi>{ahead?.entrant.name}</bdi> {winner ? 'beat' : 'drew with'}{' '}
      <bdi>{behind?.entrant.name}</bdi>.
    </p>
  );
}
