import { createContext, type FunctionComponent, type VNode } from 'preact';
import { LocationProvider, Route, Router, useLocation } from 'preact-iso';
import { useContext, useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { linkToken } from '../api/credentials.js';
import { useLoad } from '../api/hooks.js';
import { useRefusal } from '../api/refusal.js';
import { currentViewer, isViewerKnown, loadViewer } from '../api/viewer.js';
import { ErrorNote, Loaded } from '../components/feedback.js';
import { Page } from '../components/page.js';
import { Header } from './header.js';
import { EmbedRefusal, Refusal } from './key-prompt.js';
import { OutageNotice } from './outage-notice.js';
import { ROUTES, type ArenaRoute } from './routes.js';

/** Links to the server's other pages are left to the browser. */
const OWN_LINKS = /^\/(?!v1\/|graphql|docs)/;

/** Whether the server has turned down what this address is read with. */
const Refused = createContext(false);

const GUARDED_ROUTES = ROUTES.map((route) => ({ path: route.path, component: guarded(route) }));

export function App(): VNode {
  return (
    <LocationProvider scope={OWN_LINKS}>
      <Layout />
    </LocationProvider>
  );
}

function Layout(): VNode {
  const isEmbedded = useLocation().path.startsWith('/embed/');
  const isRefused = useRefusal();
  const viewer = useLoad(loadViewer, [linkToken() === null]);
  return (
    <>
      {!isEmbedded && <Header isSignedOut={isRefused && linkToken() === null} />}
      <OutageNotice />
      <main class={isEmbedded ? 'embedded' : undefined} tabIndex={-1}>
        <Refused.Provider value={isRefused}>
          {isViewerKnown() ? <Pages /> : <Loaded from={viewer}>{() => null}</Loaded>}
        </Refused.Provider>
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
      {GUARDED_ROUTES.map((route) => (
        <Route key={route.path} {...route} />
      ))}
      <Route default component={NotFound} />
    </Router>
  );
}

function guarded({ path, component: Content, isPublic, allows }: ArenaRoute): FunctionComponent {
  // Inside another site's page, nobody should be taught to type a key.
  const StandIn = path.startsWith('/embed/') ? EmbedRefusal : Refusal;
  return () => {
    const isRefused = useContext(Refused);
    if (isPublic) return <Content />;
    if (isRefused) return <StandIn />;
    return (allows?.(currentViewer()) ?? true) ? <Content /> : <NotAllowed />;
  };
}

function NotAllowed(): VNode {
  const reason = currentViewer().user
    ? 'It is for whoever runs this arena.'
    : 'Your key lacks the scope that it needs.';
  return (
    <Page title="This page is not for you" lead={reason}>
      <a href="/">Go to the start</a>
    </Page>
  );
}

function NotFound(): VNode {
  return <Page title="No such page" lead={<a href="/">Go to the start</a>} />;
}
