import type { PageRoute } from '../shell/page-route.js';
import { EmbeddedMatchPage, MatchPage } from './match-page.js';

export const WATCH_ROUTES: PageRoute[] = [
  { path: '/matches/:id', component: MatchPage },
  { path: '/embed/matches/:id', component: EmbeddedMatchPage },
];
