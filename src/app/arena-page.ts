import { fileURLToPath } from 'node:url';
import express, { Router, type RequestHandler } from 'express';

/** From the compiled file, in dist/src/app. */
const BUILT_ARENA = fileURLToPath(new URL('../../web', import.meta.url));

/** The first parts of the arena's addresses. The page itself makes sense of the rest. */
const PAGE_ROOTS = [
  'play',
  'bots',
  'teams',
  'programs',
  'matches',
  'leaderboards',
  'tournaments',
  'experiments',
  'searches',
  'leagues',
  'join',
  'sign-in',
  'characters',
  'classes',
  'abilities',
  'parts',
  'users',
  'keys',
  'webhooks',
];

/** The browser enforces it: nothing from another host, and no script but the arena's own. */
const CONTENT_POLICY = [
  "default-src 'self'",
  // A floor that the user loads is a data or blob URL, and charts bring styles of their own.
  "img-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  "base-uri 'none'",
  "object-src 'none'",
].join('; ');

/** Serves the web app that Vite builds from src/web. */
export function arenaPage(): Router {
  // Each asset has its content's hash in its name.
  const assets = express.static(`${BUILT_ARENA}/assets`, { immutable: true, maxAge: '1y' });
  return Router()
    .use('/assets', assets)
    .get('/embed/*rest', sendPage(CONTENT_POLICY))
    .get(
      ['/', ...PAGE_ROOTS.map((root) => `/${root}{/*rest}`)],
      sendPage(`${CONTENT_POLICY}; frame-ancestors 'self'`),
    );
}

function sendPage(policy: string): RequestHandler {
  const headers = { 'Content-Security-Policy': policy, 'Cache-Control': 'no-cache' };
  return (_request, response) => response.sendFile('index.html', { root: BUILT_ARENA, headers });
}
