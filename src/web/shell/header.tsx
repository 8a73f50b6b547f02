import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { forgetKey, storedKey } from '../api/credentials.js';
import logo from './logo.svg';
import './header.css';

const SECTIONS = {
  '/play': 'Play',
  '/bots': 'Bots',
  '/teams': 'Teams',
  '/matches': 'Matches',
  '/leaderboards': 'Leaderboards',
  '/tournaments': 'Tournaments',
  '/experiments': 'Experiments',
  '/searches': 'Searches',
  '/graphql': 'API',
};

export function Header(): VNode {
  const { path } = useLocation();
  const forget = (): void => {
    forgetKey();
    location.reload();
  };
  return (
    <header class="site-header">
      <a class="brand" href="/">
        <img src={logo} alt="" width={28} height={28} />
        Scrimmage
      </a>
      <nav aria-label="Sections">
        {Object.entries(SECTIONS).map(([href, label]) => (
          <a key={href} href={href} aria-current={path.startsWith(href) && 'page'}>
            {label}
          </a>
        ))}
      </nav>
      {storedKey() !== null && (
        <button type="button" onClick={forget}>
          Forget key
        </button>
      )}
    </header>
  );
}
