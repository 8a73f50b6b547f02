import type { PageRoute } from '../shell/page-route.js';
import { PlayPage } from './play/play-page.js';
import { EditPage, NewPage } from './saved/edit-pages.js';
import { ImportPage } from './saved/import-page.js';
import { ListPage } from './saved/list-page.js';
import { StartPage } from './start-page.js';

export const BUILD_ROUTES: PageRoute[] = [
  { path: '/', component: StartPage },
  { path: '/play', component: PlayPage },
  ...['/bots', '/teams'].flatMap((root) => [
    { path: root, component: ListPage },
    { path: `${root}/new`, component: NewPage },
    { path: `${root}/import`, component: ImportPage },
    { path: `${root}/:id`, component: EditPage },
  ]),
];
