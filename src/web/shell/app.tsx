import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useRef, useState } from 'preact/hooks';
import { LocationProvider, Route, Router, useLocation } from 'preact-iso';
import { KEY_NEEDED } from '../api/api.js';
import { BUILD_ROUTES } from '../build/routes.js';
import { ErrorNote } from '../components/feedback.js';
import { Page } from '../components/page.js';
import { EXPLORE_ROUTES } from '../explore/routes.js';
import { STUDY_ROUTES } from '../studies/routes.js';
import { WATCH_ROUTES } from '../watch/routes.js';
import { Header } from './header.js';
import { KeyPrompt } from './key-prompt.js';

const ROUTES = [...BUILD_ROUTES, ...EXPLORE_ROUTES, ...STUDY_ROUTES, ...WATCH_ROUTES];
/** Links to the server's other pages are left to the browser. */
const OWN_LINKS = /^\/(?!v1\/|graphql|docs)/;

export function App(): VNode {
  return (
    <LocationProvider scope={OWN_LINKS}>
      <Layout />
    </LocationProvider>
  );
}

function Layout(): VNode {
  const { path } = useLocation();
  const isEmbedded = path.startsWith('/embed/');
  const [needsKey, setNeedsKey] = useState(false);
  useEffect(() => {
    const ask = (): void => setNeedsKey(true);
    addEventListener(KEY_NEEDED, ask);
    return () => removeEventListener(KEY_NEEDED, ask);
  }, []);
  // Inside another site's page, nobody should be taught to type a key.
  const isAsking = needsKey && !isEmbedded;
  return (
    <>
      {!isEmbedded && <Header />}
      <main class={isEmbedded ? 'embedded' : undefined} tabIndex={-1}>
        {isAsking ? <KeyPrompt /> : <Pages />}
      </main>
    </>
  );
}

function Pages(): VNode {
  const { path } = useLocation();
  const [crash, recover] = useErrorBoundary() as [unknown, () => void];
  // One broken page must not take the others with it.
  useEffect(recover, [path]);
  const firstPath = useRef(path);
  // As after a real page load, the keyboard and screen readers start at the new content.
  useEffect(() => {
    if (path !== firstPath.current) document.querySelector('main')?.focus({ preventScroll: true });
    firstPath.current = '';
  }, [path]);
  if (crash instanceof Error) return <ErrorNote error={crash} retry={() => location.reload()} />;
  return (
    <Router>
      {ROUTES.map((route) => (
        <Route key={route.path} {...route} />
      ))}
      <Route default component={NotFound} />
    </Router>
  );
}

function NotFound(): VNode {
  return <Page title="No such page" lead={<a href="/">Go to the start</a>} />;
}
