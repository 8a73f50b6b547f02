import type { VNode } from 'preact';
import type { Runs } from '../../api/api.js';
import { Page } from '../../components/page.js';
import { SideName } from '../../components/side-name.js';
import { count, percent, words } from '../../format.js';
import { gameTitle } from '../../games/games.js';
import { FORMATS, tournamentTitle } from '../tournament/labels.js';
import { matchOutcome, Versus } from './match-summary.js';
import { RunList, type RunListing } from './run-list.js';

function listPage<Kind extends keyof Runs>(
  listing: RunListing<Kind> & { lead: string; start: { href: string; label: string } },
): () => VNode {
  const { href, label } = listing.start;
  const start = (
    <a class="button primary" href={href}>
      {label}
    </a>
  );
  return () => (
    <Page title={words(listing.kind)} lead={listing.lead} actions={start}>
      <RunList {...listing} />
    </Page>
  );
}

export const MatchesPage = listPage({
  kind: 'matches',
  lead: 'Every match keeps its replay.',
  start: { href: '/play', label: 'New match' },
  heading: 'Match',
  title: ({ home, away }) => <Versus home={home} away={away} />,
  outcome: matchOutcome,
});

export const TournamentsPage = listPage({
  kind: 'tournaments',
  lead: 'Round robins and brackets of real matches.',
  start: { href: '/tournaments/new', label: 'New tournament' },
  heading: 'Tournament',
  title: (run) => `${tournamentTitle(run)} (${run.entrants.length} entrants)`,
  outcome: ({ winner }, run) => (
    <>
      <bdi>{winner.name}</bdi> won the {FORMATS[run.format].toLowerCase()}
    </>
  ),
});

export const ExperimentsPage = listPage({
  kind: 'experiments',
  lead: 'Which is better? One match-up, played many times.',
  start: { href: '/experiments/new', label: 'New experiment' },
  heading: 'Experiment',
  title: ({ home, away }) => <Versus home={home} away={away} />,
  outcome: ({ homeWinRate: { estimate, low, high }, sweep }, { home, sweepPath }) =>
    sweep ? (
      `${sweep.length} values of ${sweepPath ?? ''}`
    ) : (
      <>
        <SideName side="HOME">{home.name}</SideName> wins {percent(estimate)}{' '}
        <span class="muted number">
          ({percent(low)} to {percent(high)})
        </span>
      </>
    ),
});

export const SearchesPage = listPage({
  kind: 'searches',
  lead: 'What is best? The strongest teams and bots, and the BattleMegaBot.',
  start: { href: '/searches/new', label: 'New search' },
  heading: 'Search',
  title: ({ game, result, sweepPath }) =>
    result?.megaBot
      ? 'BattleMegaBot'
      : `${gameTitle(game)} search${sweepPath ? ` over ${sweepPath}` : ''}`,
  outcome: ({ ranking: [best], candidates }) => (
    <>
      <bdi>{best?.name}</bdi> leads {count(candidates)} candidates
    </>
  ),
});
