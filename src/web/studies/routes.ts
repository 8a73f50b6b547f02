import { lazyPage } from '../shell/lazy-page.js';
import type { PageRoute } from '../shell/page-route.js';
import { NewExperimentPage } from './experiment/new-experiment-page.js';
import { NewSearchPage } from './search/new-search-page.js';

// Only these two pages draw charts, so only they fetch the library.
const ExperimentPage = lazyPage(
  async () => (await import('./experiment/experiment-page.js')).ExperimentPage,
);
const SearchPage = lazyPage(async () => (await import('./search/search-page.js')).SearchPage);

export const STUDY_ROUTES: PageRoute[] = [
  { path: '/experiments/new', component: NewExperimentPage },
  { path: '/experiments/:id', component: ExperimentPage },
  { path: '/searches/new', component: NewSearchPage },
  { path: '/searches/:id', component: SearchPage },
];
