import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useEffect, useState } from 'preact/hooks';
import { forgetCredential, isUserToken, signOut, storedCredential } from '../api/credentials.js';
import { storedViewer } from '../api/viewer.js';
import logo from './logo.svg';
import { sectionsFor } from './sections.js';
import './header.css';

const SIGN_OUT_WARNING =
  'Sign out? Unsaved work is dropped. To come back you need a sign-in link: if you joined with a code, you must ask your teacher for one.';

export function Header({ isSignedOut }: { isSignedOut: boolean }): VNode {
  const { path } = useLocation();
  const viewer = storedViewer();
  const { main, more } = sectionsFor(viewer);
  // One state serves the whole menu of a phone and the "More" of a wider screen.
  const [isOpen, setOpen] = useState(false);
  useEffect(() => setOpen(false), [path]);
  useDismissal(isOpen, () => setOpen(false));
  const toggle = (label: string, look: string): VNode => (
    <button type="button" class={look} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      {label}
    </button>
  );
  const links = (sections: typeof main): VNode[] =>
    sections.map(({ href, label }) => (
      <a key={href} href={href} aria-current={path.startsWith(href) && 'page'}>
        {label}
      </a>
    ));
  return (
    <header class="site-header" data-open={isOpen}>
      <a class="brand" href="/">
        <img src={logo} alt="" width={28} height={28} />
        Scrimmage
      </a>
      {toggle('Menu', 'menu')}
      <nav aria-label="Sections">
        {links(main)}
        <div class="more">
          {toggle('More', 'more-toggle')}
          <div class="more-links">{links(more)}</div>
        </div>
      </nav>
      {viewer.user && !isSignedOut && (
        <span class="signed-in">
          <span class="visually-hidden">Signed in as </span>
          <bdi>{viewer.user.name}</bdi>
        </span>
      )}
      <LeaveButton />
    </header>
  );
}

function LeaveButton(): VNode | null {
  const credential = storedCredential();
  if (credential === null) return null;
  const isUser = isUserToken(credential);
  const leave = (): void => {
    if (!isUser) {
      forgetCredential();
      location.reload();
    } else if (!storedViewer().user || confirm(SIGN_OUT_WARNING)) signOut();
  };
  return (
    <button type="button" class="leave" onClick={leave}>
      {isUser ? 'Sign out' : 'Forget key'}
    </button>
  );
}

/** Escape closes the menu, and so does a click on anything but its own button. */
function useDismissal(isOpen: boolean, close: () => void): void {
  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const { signal } = listening;
    const onClick = ({ target }: Event): void => {
      if (!(target as Element).closest('.site-header [aria-expanded]')) close();
    };
    addEventListener('click', onClick, { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && close(), { signal });
    return () => listening.abort();
  }, [isOpen]);
}
