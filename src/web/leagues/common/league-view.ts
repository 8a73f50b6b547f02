import { useEffect, useRef, useState } from 'preact/hooks';
import { api, followRunNews, ScrimmageError } from '../../api/api.js';
import { withLinkToken } from '../../api/credentials.js';
import { useLoad, useReloadOn, type Loading } from '../../api/hooks.js';
import { listStandings, readLeague, type League, type Standing } from '../../api/leagues.js';

/** While matches are being played. A ladder ends many a second, and one reading covers them all. */
const BUSY_MILLISECONDS = 1000;
/** Joins, refusals and a moved deadline play no match, so no feed tells of them. */
const QUIET_MILLISECONDS = 5000;

/** A league as all its pages see it. */
export interface LeagueView {
  league: League;
  standings: Standing[];
  /** Counts the readings, for whatever else must keep up with them. */
  beat: number;
  reload: () => void;
}

/** A league and its standings, kept up to date while the page is on show. */
export function useLeague(id: string): Loading<LeagueView> {
  const beats = useRef(0);
  const reading = useLoad(
    async (signal) => {
      // In this order, a ladder that is called settled has its last result in the standings.
      const league = await readLeague(id, signal);
      return { league, standings: await listStandings(id, signal), beat: ++beats.current };
    },
    [id],
  );
  const { value, error, reload } = reading;
  const [hasNews, setNews] = useState(false);
  const isShown = useIsShown();
  const isGone = error instanceof ScrimmageError && [401, 403, 404].includes(error.status);
  const isBusy = hasNews || (value?.league.pendingMatches ?? 0) > 0;
  useEffect(() => {
    if (!isShown || isGone || (!value && !error)) return undefined;
    const readAgain = (): void => {
      setNews(false);
      reload();
    };
    const timer = setTimeout(readAgain, isBusy ? BUSY_MILLISECONDS : QUIET_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [value, error, isBusy, isShown]);
  // A browser has six connections to a server, so a hidden tab gives its feed back.
  useLoad(
    async (signal) => {
      if (!isShown) return;
      const news = followRunNews(api, { kind: 'match', leagueId: id }, { signal });
      while (!(await news.next()).done) setNews(true);
    },
    [id, isShown],
  );

  // One reading that fails must not take away a form that is being filled in.
  const last = useRef(value);
  last.current = isGone ? undefined : (value ?? last.current);
  return last.current ? { value: { ...last.current, reload }, reload } : { error, reload };
}

/** Loads something of the league's, and again with each reading of the league. */
export function useLeagueLoad<Value>(
  { league, beat }: LeagueView,
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[] = [],
): Loading<Value> {
  const loading = useLoad(load, [league.id, ...inputs]);
  // To start a slow first load afresh at every beat would never let it end.
  const isFirst = loading.value === undefined && loading.error === undefined;
  const seen = useRef(beat);
  if (!isFirst) seen.current = beat;
  useReloadOn(seen.current, loading);
  return loading;
}

function useIsShown(): boolean {
  const [isShown, setShown] = useState(!document.hidden);
  useEffect(() => {
    const note = (): void => setShown(!document.hidden);
    document.addEventListener('visibilitychange', note);
    return () => document.removeEventListener('visibilitychange', note);
  }, []);
  return isShown;
}

/** The address of one of a league's pages. */
export function addressIn({ id }: { id: string }, page = ''): string {
  return withLinkToken(`/leagues/${id}${page && `/${page}`}`);
}

/** A match holds the name of a side, and only the id of the person behind it. */
export function personOf({ standings }: LeagueView, userId?: string | null): string {
  return standings.find(({ user }) => user.id === userId)?.displayName ?? 'A former member';
}
