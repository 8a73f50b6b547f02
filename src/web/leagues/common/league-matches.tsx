import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, unwrap, type Schemas } from '../../api/api.js';
import { withLinkToken } from '../../api/credentials.js';
import { useLatest, useLoad, useReloadOn } from '../../api/hooks.js';
import { currentViewer } from '../../api/viewer.js';
import { Empty, Loaded } from '../../components/feedback.js';
import { SelectField } from '../../components/fields.js';
import { useAddress } from '../../components/navigation.js';
import { Table, type Column } from '../../components/table.js';
import { matchOutcome } from '../../explore/lists/match-summary.js';
import { Unfinished } from '../../explore/lists/run-list.js';
import { dateAndTime } from '../../format.js';
import { personOf, type LeagueView } from './league-view.js';

type Match = Schemas['Match'];
type Outcome = 'Won' | 'Lost' | 'Drawn';

const PAGE_SIZE = 25;

const SHOWS = [
  { value: '', label: 'Ladder matches' },
  { value: 'losses', label: 'Losses' },
  { value: 'challenges', label: 'Challenges' },
];

interface MatchChoice {
  /** Whose matches, if not everyone's. */
  userId?: string;
  /** One of `SHOWS`. */
  show: string;
}

/** The page of a league's matches. The address holds whose, and which. */
export function MatchesTab({ view }: { view: LeagueView }): VNode {
  const { query, amend } = useAddress();
  const wanted = query.user ?? currentViewer().user?.id;
  const userId = view.standings.find(({ user }) => user.id === wanted)?.user.id;
  const shows = SHOWS.filter(({ value }) => userId !== undefined || value !== 'losses');
  const show = shows.find(({ value }) => value === query.show)?.value ?? '';
  const people = view.standings.map(({ user, displayName }) => ({
    value: user.id,
    label: displayName,
  }));
  return (
    <>
      <div class="fields">
        <SelectField
          path="user"
          label="Whose"
          options={[{ value: 'all', label: 'Everyone’s' }, ...people]}
          value={userId ?? 'all'}
          onChange={(user) => amend({ user })}
        />
        <SelectField
          path="show"
          label="Which"
          options={shows}
          value={show}
          onChange={(chosen) => amend({ show: chosen })}
        />
      </div>
      <MatchList key={[userId, show].join()} view={view} choice={{ userId, show }} />
    </>
  );
}

interface MatchListProps {
  view: LeagueView;
  choice: MatchChoice;
  /** How many to show at first. */
  first?: number;
}

export function MatchList({ view, choice, first = PAGE_SIZE }: MatchListProps): VNode {
  const [limit, setLimit] = useState(first);
  const loading = useLoad((signal) => findMatches(view, choice, limit, signal), [choice, limit]);
  // A ladder match changes the standings, and a challenge changes nothing that is read anyway.
  const played = view.standings.map(({ entryId, record }) => `${entryId} ${record.played}`);
  useReloadOn(choice.show === 'challenges' ? view.beat : played.join(), loading);
  const label = SHOWS.find(({ value }) => value === choice.show)!.label;
  return (
    <Loaded from={{ ...loading, value: useLatest(loading) }}>
      {(matches) =>
        matches.length === 0 ? (
          <Empty>There are no {label.toLowerCase()} to show.</Empty>
        ) : (
          <>
            <Table
              label={label}
              columns={columnsFor(view, choice.userId)}
              rows={matches.slice(0, limit)}
            />
            {matches.length > limit && (
              <div class="row">
                <button type="button" onClick={() => setLimit(limit + PAGE_SIZE)}>
                  Show more
                </button>
              </div>
            )}
          </>
        )
      }
    </Loaded>
  );
}

/** The newest, and at least one beyond the limit if there is one. A final's are left for its show. */
async function findMatches(
  { league, standings }: LeagueView,
  { userId, show }: MatchChoice,
  limit: number,
  signal: AbortSignal,
): Promise<Match[]> {
  const entryId = standings.find(({ user }) => user.id === userId)?.entryId;
  const filter =
    show === 'challenges'
      ? { userId, metadata: { league: 'challenge' } }
      : { entryId, metadata: { league: 'ladder' }, status: 'COMPLETED' as const };
  const found: Match[] = [];
  let after: string | undefined;
  do {
    const query = { ...filter, leagueId: league.id, first: PAGE_SIZE + 1, after };
    const page = await unwrap(api.GET('/v1/matches', { params: { query }, signal }));
    found.push(
      ...page.items.filter((match) => show !== 'losses' || outcomeFor(match, userId) === 'Lost'),
    );
    after = page.nextCursor ?? undefined;
  } while (after !== undefined && found.length <= limit);
  return found;
}

function outcomeFor({ result, home }: Match, userId?: string): Outcome {
  if (!result?.winner) return 'Drawn';
  return (result.winner === 'HOME') === (home.userId === userId) ? 'Won' : 'Lost';
}

function columnsFor(view: LeagueView, userId?: string): Column<Match>[] {
  const resultOf = (match: Match): VNode => {
    const { result, home, away } = match;
    if (!result) return <Unfinished run={match} />;
    if (userId === undefined) {
      const named = (side: Match['home']): Match['home'] => ({
        ...side,
        name: personOf(view, side.userId),
      });
      return matchOutcome(result, { ...match, home: named(home), away: named(away) });
    }
    const outcome = outcomeFor(match, userId);
    return (
      <>
        <strong class={outcome.toLowerCase()}>{outcome}</strong>
        {result.reason === 'FORFEIT' && `: ${FORFEITS[outcome]}`}
      </>
    );
  };
  return [
    {
      heading: 'Replay',
      cell: ({ id, home, away }) => (
        <a href={withLinkToken(`/matches/${id}`)}>
          <bdi>{personOf(view, home.userId)}</bdi> v <bdi>{personOf(view, away.userId)}</bdi>
        </a>
      ),
    },
    { heading: 'Result', cell: resultOf },
    {
      heading: 'Played',
      cell: ({ createdAt }) => dateAndTime(createdAt),
      class: 'number optional',
    },
  ];
}

const FORFEITS: Record<Outcome, string> = {
  Won: 'the rival’s program failed',
  Lost: 'the program failed',
  Drawn: 'both programs failed',
};
