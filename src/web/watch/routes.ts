import type { PageRoute } from '../shell/page-route.js';

export const WATCH_ROUTES: PageRoute[] = [];
