import type { VNode } from 'preact';
import { LocationProvider, Route, Router, useLocation } from 'preact-iso';
import { useEffect, useErrorBoundary, useRef, useState } from 'preact/hooks';
import { KEY_NEEDED } from '../api/api.js';
import { ErrorNote } from '../components/feedback.js';
import { Page } from '../components/page.js';
import { Header } from './header.js';
import { KeyPrompt } from './key-prompt.js';
import { ROUTES } from './routes.js';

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
