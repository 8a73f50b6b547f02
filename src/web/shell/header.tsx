import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useEffect, useState } from 'preact/hooks';
import { forgetCredential, storedCredential } from '../api/credentials.js';
import logo from './logo.svg';
import './header.css';

const SECTIONS = {
  '/play': 'Play',
  '/bots': 'Bots',
  '/teams': 'Teams',
  '/programs': 'Programs',
  '/matches': 'Matches',
  '/leaderboards': 'Leaderboards',
  '/tournaments': 'Tournaments',
  '/experiments': 'Experiments',
  '/searches': 'Searches',
  '/graphql': 'API',
};

export function Header(): VNode {
  const { path } = useLocation();
  const [isMenuOpen, setMenuOpen] = useState(false);
  useEffect(() => setMenuOpen(false), [path]);
  const forget = (): void => {
    forgetCredential();
    location.reload();
  };
  return (
    <header class="site-header">
      <a class="brand" href="/">
        <img src={logo} alt="" width={28} height={28} />
        Scrimmage
      </a>
      <button
        type="button"
        class="menu"
        aria-expanded={isMenuOpen}
        onClick={() => setMenuOpen(!isMenuOpen)}
      >
        Menu
      </button>
      <nav aria-label="Sections" onClick={() => setMenuOpen(false)}>
        {Object.entries(SECTIONS).map(([href, label]) => (
          <a key={href} href={href} aria-current={path.startsWith(href) && 'page'}>
            {label}
          </a>
        ))}
      </nav>
      {storedCredential() !== null && (
        <button type="button" onClick={forget}>
          Forget key
        </button>
      )}
    </header>
  );
}
