import type { PageRoute } from '../shell/page-route.js';

export const BUILD_ROUTES: PageRoute[] = [];
