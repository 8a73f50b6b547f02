import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Request, RequestHandler } from 'express';

/** Answers a browser's visit to /graphql with GraphiQL, every asset inside the one page. */
export function playground(examples: string): RequestHandler {
  let page: Promise<{ plain: string; gzipped: Buffer }> | undefined;
  return async (request, response, next) => {
    if (!isPageVisit(request)) {
      next();
      return;
    }
    page ??= render(examples);
    const { plain, gzipped } = await page;
    response.type('html').vary('Accept').vary('Accept-Encoding');
    if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(gzipped);
    else response.send(plain);
  };
}

function isPageVisit({ method, headers }: Request): boolean {
  return method === 'GET' && (headers.accept?.includes('text/html') ?? false);
}

/** On the first visit, not at start-up: the page is several megabytes. */
async function render(examples: string): Promise<{ plain: string; gzipped: Buffer }> {
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  const plain = renderGraphiQL({
    title: 'Scrimmage playground',
    defaultQuery: examples,
    subscriptionsProtocol: 'WS',
  }).replace('</head>', () => `${storeUnlessEdited(examples)}</head>`);
  return { plain, gzipped: await promisify(gzip)(plain) };
}

/** GraphiQL stores a query only once it is edited. With none stored, it adds a blank tab at each visit. */
function storeUnlessEdited(query: string): string {
  const literal = JSON.stringify(query).replaceAll('<', '\\u003c');
  return `<script>try { localStorage['graphiql:query'] ??= ${literal}; } catch {}</script>`;
}
