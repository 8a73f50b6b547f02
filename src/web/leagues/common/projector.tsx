import type { ComponentChildren, VNode } from 'preact';
import type { League } from '../../api/leagues.js';
import { Page } from '../../components/page.js';
import { addressIn } from './league-view.js';
import './projector.css';

interface ProjectorProps {
  league: League;
  /** The page of the league to go back to. */
  from?: string;
  children: ComponentChildren;
}

/** A page for the back of a room: the whole screen, in type that grows with it. */
export function Projector({ league, from, children }: ProjectorProps): VNode {
  return (
    <div class="projector">
      <Page title={league.name} actions={<a href={addressIn(league, from)}>Back to the league</a>}>
        {children}
      </Page>
    </div>
  );
}
