import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, unwrap } from '../../api/api.js';
import { useAction } from '../../api/hooks.js';
import type { Standing } from '../../api/leagues.js';
import { ErrorNote } from '../../components/feedback.js';
import { useOnward } from '../../components/navigation.js';
import { addressIn, personOf, useLeagueLoad, type LeagueView } from '../common/league-view.js';

/** The challenges that are looked through for new ones. */
const LATEST = 10;
const NAMED = 3;

export function ChallengeButton({ leagueId, rival }: { leagueId: string; rival: Standing }): VNode {
  const { run, isBusy, error } = useAction();
  const goOn = useOnward();
  const challenge = async (): Promise<void> => {
    const request = { params: { path: { id: leagueId } }, body: { opponentId: rival.user.id } };
    const match = await unwrap(api.POST('/v1/leagues/{id}/challenges', request));
    goOn(`/matches/${match.id}`);
  };
  return (
    <>
      <button type="button" class="compact" aria-disabled={isBusy} onClick={() => run(challenge)}>
        Challenge<span class="visually-hidden"> {rival.displayName}</span>
      </button>
      <ErrorNote error={error} />
    </>
  );
}

/** Tells of challenges against this user, until they are watched or dismissed. */
export function ChallengeNews({ view, userId }: { view: LeagueView; userId: string }): VNode {
  const { league } = view;
  const [seen, markSeen] = useSeen(`scrimmage.challenges ${league.id} ${userId}`);
  const { value: latest } = useLeagueLoad(view, (signal) => {
    const query = { leagueId: league.id, userId, metadata: { league: 'challenge' }, first: LATEST };
    return unwrap(api.GET('/v1/matches', { params: { query }, signal }));
  });
  const fresh =
    latest?.items.filter(({ id, ownerId }) => ownerId !== userId && !seen.includes(id)) ?? [];
  return (
    <div class="challenge-news" role="status" aria-label="New challenges">
      {fresh.length > 0 && (
        <div class="note row spread">
          <ul>
            {fresh.slice(0, NAMED).map(({ id, ownerId }) => (
              <li key={id}>
                <bdi>{personOf(view, ownerId)}</bdi> challenged you.{' '}
                <a href={`/matches/${id}`} onClick={() => markSeen([id])}>
                  Watch the match
                </a>
              </li>
            ))}
            {fresh.length > NAMED && (
              <li>
                <a href={addressIn(league, 'matches?show=challenges')}>See all your challenges</a>
              </li>
            )}
          </ul>
          <button type="button" onClick={() => markSeen(fresh.map(({ id }) => id))}>
            Dismiss
          </button>
        </div>
      )}
    </div>
  );
}

/** Outlasts the tab, or tomorrow's lesson would begin with today's news. */
function useSeen(storageName: string): [string[], (ids: string[]) => void] {
  const [seen, setSeen] = useState(() => localStorage.getItem(storageName)?.split(' ') ?? []);
  const markSeen = (ids: string[]): void => {
    const all = [...ids, ...seen].slice(0, 2 * LATEST);
    setSeen(all);
    localStorage.setItem(storageName, all.join(' '));
  };
  return [seen, markSeen];
}
