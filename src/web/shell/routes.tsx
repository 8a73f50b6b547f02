import type { FunctionComponent } from 'preact';
import { AbilitiesPage } from '../admin/abilities-page.js';
import { KeysPage } from '../admin/keys-page.js';
import { PartsPage } from '../admin/parts-page.js';
import { CharactersPage, ClassesPage } from '../admin/rpg-pages.js';
import { UsersPage } from '../admin/users-page.js';
import { WebhookPage } from '../admin/webhook-page.js';
import { WebhooksPage } from '../admin/webhooks-page.js';
import { useLoad } from '../api/hooks.js';
import type { Viewer } from '../api/viewer.js';
import { PlayPage } from '../build/play/play-page.js';
import { EditPage, NewPage } from '../build/saved/edit-pages.js';
import { ImportPage } from '../build/saved/import-page.js';
import { ListPage } from '../build/saved/list-page.js';
import { StartPage } from '../build/start-page.js';
import { Loaded } from '../components/feedback.js';
import { LeaderboardPage } from '../explore/leaderboard-page.js';
import {
  ExperimentsPage,
  MatchesPage,
  SearchesPage,
  TournamentsPage,
} from '../explore/lists/list-pages.js';
import { NewTournamentPage } from '../explore/tournament/new-tournament-page.js';
import { TournamentPage } from '../explore/tournament/tournament-page.js';
import { LeaguePage } from '../leagues/league-page.js';
import { LeaguesPage, OwnLeagues } from '../leagues/own-leagues.js';
import { JoinPage } from '../leagues/student/join-page.js';
import { NewLeaguePage } from '../leagues/teacher/new-league-page.js';
import { ProgramsPage } from '../programs/programs-page.js';
import { NewExperimentPage } from '../studies/experiment/new-experiment-page.js';
import { NewSearchPage } from '../studies/search/new-search-page.js';
import { EmbeddedMatchPage, MatchPage } from '../watch/match-page.js';
import { managers, readersOfSaved, savers } from './sections.js';
import { SignInPage } from './sign-in-page.js';

// Only these two pages draw charts, so only they fetch the library.
const ExperimentPage = lazyPage(
  async () => (await import('../studies/experiment/experiment-page.js')).ExperimentPage,
);
const SearchPage = lazyPage(
  async () => (await import('../studies/search/search-page.js')).SearchPage,
);

// Only this page has the code editor.
const ProgramPage = lazyPage(async () => (await import('../programs/program-page.js')).ProgramPage);

export interface ArenaRoute {
  path: string;
  component: FunctionComponent;
  /** Drawn even for someone whom the server does not know. */
  isPublic?: boolean;
  /** Whom the page is of use to. Left out, anyone. */
  allows?: (viewer: Viewer) => boolean;
}

/** The first part of a path must be among the server's `PAGE_ROOTS`. */
export const ROUTES: ArenaRoute[] = [
  { path: '/', component: () => <StartPage leagues={<OwnLeagues />} /> },
  { path: '/sign-in', component: SignInPage, isPublic: true },
  { path: '/play', component: PlayPage },
  ...['/bots', '/teams'].flatMap((root) => [
    { path: root, component: ListPage },
    { path: `${root}/new`, component: NewPage, allows: savers },
    { path: `${root}/import`, component: ImportPage, allows: savers },
    { path: `${root}/:id`, component: EditPage },
  ]),
  { path: '/characters', component: CharactersPage, allows: readersOfSaved },
  { path: '/classes', component: ClassesPage, allows: readersOfSaved },
  { path: '/abilities', component: AbilitiesPage, allows: readersOfSaved },
  { path: '/parts', component: PartsPage, allows: readersOfSaved },
  { path: '/users', component: UsersPage, allows: managers },
  { path: '/keys', component: KeysPage, allows: managers },
  { path: '/webhooks', component: WebhooksPage, allows: managers },
  { path: '/webhooks/:id', component: WebhookPage, allows: managers },
  { path: '/programs', component: ProgramsPage },
  { path: '/programs/:id', component: ProgramPage },
  { path: '/join/:code?', component: JoinPage, isPublic: true },
  { path: '/leagues', component: LeaguesPage },
  { path: '/leagues/new', component: NewLeaguePage, allows: (viewer) => viewer.mayManage },
  { path: '/leagues/:id/:page?', component: LeaguePage },
  { path: '/matches', component: MatchesPage },
  { path: '/experiments', component: ExperimentsPage },
  { path: '/searches', component: SearchesPage },
  { path: '/leaderboards', component: LeaderboardPage },
  { path: '/tournaments', component: TournamentsPage },
  { path: '/tournaments/new', component: NewTournamentPage },
  { path: '/tournaments/:id', component: TournamentPage },
  { path: '/experiments/new', component: NewExperimentPage },
  { path: '/experiments/:id', component: ExperimentPage },
  { path: '/searches/new', component: NewSearchPage },
  { path: '/searches/:id', component: SearchPage },
  { path: '/matches/:id', component: MatchPage },
  { path: '/embed/matches/:id', component: EmbeddedMatchPage },
];

/**
 * A page whose code is fetched at its first visit. The router's own `lazy` would leave the page
 * before on show meanwhile, with its buttons live, at an address that is not its own.
 */
function lazyPage(load: () => Promise<FunctionComponent>): FunctionComponent {
  const fetchCode = (): Promise<FunctionComponent> =>
    load().catch(() => Promise.reject(new Error('This page could not be loaded.')));
  // After an upgrade the old code is gone, so only a reload helps.
  return () => (
    <Loaded from={{ ...useLoad(fetchCode, []), reload: () => location.reload() }}>
      {(Content) => <Content />}
    </Loaded>
  );
}
