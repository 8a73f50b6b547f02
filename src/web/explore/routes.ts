import type { PageRoute } from '../shell/page-route.js';
import { LeaderboardPage } from './leaderboard-page.js';
import { ExperimentsPage, MatchesPage, SearchesPage, TournamentsPage } from './lists/list-pages.js';
import { NewTournamentPage } from './tournament/new-tournament-page.js';
import { TournamentPage } from './tournament/tournament-page.js';

export const EXPLORE_ROUTES: PageRoute[] = [
  { path: '/matches', component: MatchesPage },
  { path: '/experiments', component: ExperimentsPage },
  { path: '/searches', component: SearchesPage },
  { path: '/leaderboards', component: LeaderboardPage },
  { path: '/tournaments', component: TournamentsPage },
  { path: '/tournaments/new', component: NewTournamentPage },
  { path: '/tournaments/:id', component: TournamentPage },
];
