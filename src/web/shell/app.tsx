import type { VNode } from 'preact';
import { LocationProvider, Route, Router, useLocation } from 'preact-iso';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { useRefusal } from '../api/refusal.js';
import { ErrorNote } from '../components/feedback.js';
import { Page } from '../components/page.js';
import { Header } from './header.js';
import { EmbedRefusal, KeyPrompt } from './key-prompt.js';
import { OutageNotice } from './outage-notice.js';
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
  const isRefused = useRefusal();
  // Inside another site's page, nobody should be taught to type a key.
  const Refusal = isEmbedded ? EmbedRefusal : KeyPrompt;
  return (
    <>
      {!isEmbedded && <Header />}
      <OutageNotice />
      <main class={isEmbedded ? 'embedded' : undefined} tabIndex={-1}>
        {isRefused ? <Refusal /> : <Pages />}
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
