import type { PageRoute } from '../shell/page-route.js';

export const EXPLORE_ROUTES: PageRoute[] = [];
