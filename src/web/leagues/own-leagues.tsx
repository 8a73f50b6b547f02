import type { VNode } from 'preact';
import { useLoad } from '../api/hooks.js';
import { listLeagues, type League } from '../api/leagues.js';
import { currentViewer } from '../api/viewer.js';
import { Empty, Loaded } from '../components/feedback.js';
import { Page } from '../components/page.js';
import { useGames } from '../games/games.js';
import { deadlineText, turnout } from './common/league-terms.js';
import { addressIn } from './common/league-view.js';
import './leagues.css';

export function LeaguesPage(): VNode {
  const { mayManage, user } = currentViewer();
  return (
    <Page
      title="Leagues"
      lead="Everyone enters under the same rules, and the entries play each other by themselves."
      actions={
        <>
          {mayManage && (
            <a class="button primary" href="/leagues/new">
              New league
            </a>
          )}
          {user && (
            <a class="button" href="/join">
              Join a league
            </a>
          )}
        </>
      }
    >
      <OwnLeagues />
    </Page>
  );
}

/** The leagues that the viewer may see, as cards. */
export function OwnLeagues(): VNode {
  const leagues = useLoad((signal) => listLeagues({}, signal), []);
  const { titleOf } = useGames();
  const { user } = currentViewer();
  return (
    <Loaded from={leagues}>
      {(all) =>
        all.length === 0 ? (
          <Empty>
            {user
              ? 'You are in no league. Ask your teacher for a join code.'
              : 'There are no leagues yet.'}
          </Empty>
        ) : (
          <ul class="league-cards" aria-label="Leagues">
            {all.map((league) => (
              <li key={league.id} class="card">
                <a href={addressIn(league)}>
                  <bdi>{league.name}</bdi>
                </a>
                <p>
                  {titleOf(league.game)} · {user ? ownPlace(league) : turnout(league)}
                </p>
                <p class="muted">{deadlineText(league)}</p>
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

function ownPlace({ ownStanding, entryCount }: League): string {
  return ownStanding ? `Rank ${ownStanding.rank} of ${entryCount}` : 'You have not entered';
}
