import type { VNode } from 'preact';
import { useRoute } from 'preact-iso';
import { api, type Schemas } from '../../api/api.js';
import { download } from '../../api/download.js';
import { useAction, useRun } from '../../api/hooks.js';
import { ErrorNote, Loaded } from '../../components/feedback.js';
import { Page } from '../../components/page.js';
import { RunControls } from '../../components/run-controls.js';
import { counted } from '../../format.js';
import { useGames } from '../../games/games.js';
import { FORMATS, tournamentTitle } from '../../tournament-labels.js';
import { Rounds } from './rounds.js';
import { Standings } from './standings.js';
import './tournament.css';

type Tournament = Schemas['Tournament'];

export function TournamentPage(): VNode {
  const { titleOf } = useGames();
  const run = useRun('tournaments', useRoute().params.id!);
  return (
    <Loaded from={run}>
      {(tournament) => (
        <Page
          title={tournamentTitle(tournament, titleOf(tournament.game))}
          lead={outline(tournament, titleOf(tournament.game))}
        >
          <RunControls kind="tournaments" run={tournament} onChange={run.reload} />
          {tournament.result && (
            <p class="card champion" role="status">
              <bdi>{tournament.result.winner.name}</bdi> wins the tournament
            </p>
          )}
          <Rounds tournament={tournament} />
          <section class="stack">
            <div class="row spread">
              <h2>Standings</h2>
              <Files id={tournament.id} />
            </div>
            <Standings tournament={tournament} />
          </section>
        </Page>
      )}
    </Loaded>
  );
}

function outline({ format, entrants, totalMatches, rated }: Tournament, gameTitle: string): string {
  return [
    gameTitle,
    FORMATS[format],
    `${entrants.length} entrants`,
    counted(totalMatches, 'match', 'matches'),
    rated ? 'Rated' : 'Not rated',
  ].join(' · ');
}

function Files({ id }: { id: string }): VNode {
  const action = useAction();
  const save = (file: 'standings' | 'results'): Promise<void> =>
    download(
      api.GET(`/v1/tournaments/{id}/${file}/file`, { params: { path: { id } }, parseAs: 'blob' }),
      `${file}.csv`,
    );
  return (
    <div class="row">
      <button type="button" onClick={() => action.run(() => save('standings'))}>
        Standings CSV
      </button>
      <button type="button" onClick={() => action.run(() => save('results'))}>
        Results CSV
      </button>
      <ErrorNote error={action.error} />
    </div>
  );
}
