import type { VNode } from 'preact';
import type { Runs } from '../../api/api.js';
import { Page } from '../../components/page.js';
import { Share } from '../../components/share.js';
import { SideColors } from '../../components/side-colors.js';
import { SideName } from '../../components/side-name.js';
import { counted, words } from '../../format.js';
import { describeMix, describePlaces, searchTitle, sweptField } from '../../studies/question.js';
import { FORMATS, tournamentTitle } from '../../tournament-labels.js';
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
  title: (run, game) => `${tournamentTitle(run, game)} (${run.entrants.length} entrants)`,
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
  outcome: ({ homeWinRate, sweep, examples }, run) =>
    sweep ? (
      `${sweptField(run, examples.longest.input).label} at ${counted(sweep.length, 'value')}`
    ) : (
      <SideColors of={run}>
        <SideName side="HOME">{run.home.name}</SideName> wins <Share of={homeWinRate} />
      </SideColors>
    ),
});

export const SearchesPage = listPage({
  kind: 'searches',
  lead: 'What is best? The strongest teams and bots, and the BattleMegaBot.',
  start: { href: '/searches/new', label: 'New search' },
  heading: 'Search',
  title: searchTitle,
  outcome: ({ ranking: [best], candidates, traits, sweep, equilibrium, prices }, run) =>
    sweep ? (
      `${sweptField(run, best!.example, traits).label} at ${counted(sweep.length, 'value')}`
    ) : prices ? (
      describePlaces(prices)
    ) : equilibrium ? (
      describeMix(run.game, equilibrium)
    ) : (
      <>
        <bdi>{best!.name}</bdi> leads {counted(candidates, 'candidate')}
      </>
    ),
});
