import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isUserToken, signIn } from '../api/credentials.js';
import { useAction, useLoad } from '../api/hooks.js';
import { identify, storedViewer, type Viewer } from '../api/viewer.js';
import { ErrorNote, Loaded } from '../components/feedback.js';
import { Page } from '../components/page.js';
import { ReplacementNote } from '../components/replacement-note.js';

const FIRST_PAGE = '/leagues';

/** The token of the link that was last opened here. It is taken out of the address at once. */
function useLinkedToken(): string {
  const read = (): string | null => new URLSearchParams(location.hash.slice(1)).get('token');
  const [token, setToken] = useState(() => read() ?? '');
  useLayoutEffect(() => {
    // A second link that is pasted into this tab loads no new page.
    const take = (): void => {
      const linked = read();
      if (linked !== null) setToken(linked);
      history.replaceState(history.state, '', location.pathname);
    };
    take();
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, []);
  return token;
}

export function SignInPage(): VNode {
  const token = useLinkedToken();
  const holder = useLoad(
    async () => (isUserToken(token) ? (await identify(token)).user : null),
    [token],
  );
  return (
    <Page title="Sign in">
      <div class="card narrow stack">
        <Loaded from={holder}>
          {(user) =>
            user ? <Arrival token={token} user={user} /> : <BadLink isMissing={!token} />
          }
        </Loaded>
      </div>
    </Page>
  );
}

/** Signs in at once, unless that would put someone else out. */
function Arrival({ token, user }: { token: string; user: NonNullable<Viewer['user']> }): VNode {
  const present = storedViewer();
  const needsConsent = present.kind === 'key' || (present.user ?? user).id !== user.id;
  const { run, error } = useAction();
  const enter = (): void => run(() => Promise.resolve().then(() => signIn(token, FIRST_PAGE)));
  useEffect(() => {
    if (!needsConsent) enter();
  }, [token]);
  return (
    <>
      <p>
        This link signs you in as{' '}
        <strong>
          <bdi>{user.name}</bdi>
        </strong>
        .
      </p>
      <ErrorNote error={error} />
      {needsConsent && (
        <>
          <ReplacementNote />
          <div class="row">
            <button type="button" class="primary" onClick={enter}>
              Sign in as {user.name}
            </button>
            <a class="button" href="/">
              Cancel
            </a>
          </div>
        </>
      )}
    </>
  );
}

function BadLink({ isMissing }: { isMissing: boolean }): VNode {
  const { user } = storedViewer();
  return (
    <>
      <p role="alert">
        {isMissing
          ? 'To sign in, open the whole link that your teacher gave you.'
          : 'This sign-in link is incomplete, has expired or has been revoked. Ask your teacher for a new one.'}
      </p>
      {user ? (
        <p>
          <bdi>{user.name}</bdi> is still signed in here. <a href="/">Go to the start</a>
        </p>
      ) : (
        <a href="/join">I have a join code</a>
      )}
    </>
  );
}
