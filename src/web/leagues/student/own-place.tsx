import type { VNode } from 'preact';
import type { Standing } from '../../api/leagues.js';
import { currentViewer } from '../../api/viewer.js';
import { ProgramName } from '../../components/program-name.js';
import type { Column } from '../../components/table.js';
import { count } from '../../format.js';
import { LadderTable, Rating } from '../common/ladder-table.js';
import { MatchList } from '../common/league-matches.js';
import { LeagueRules } from '../common/league-terms.js';
import { addressIn, type LeagueView } from '../common/league-view.js';
import { ChallengeButton } from './challenges.js';

const LOSSES_AT_FIRST = 3;

/** A member's first page: their place, their losses, and everyone's standing. */
export function OwnPlaceTab({ view }: { view: LeagueView }): VNode {
  const { league, standings } = view;
  const own = standings.find(({ user }) => user.id === currentViewer().user?.id);
  const challenges: Column<Standing> = {
    heading: 'Unrated match',
    cell: (rival) =>
      rival !== own && <ChallengeButton key={rival.user.id} leagueId={league.id} rival={rival} />,
  };
  const rules = <LeagueRules league={league} />;
  return (
    <>
      <div class="columns">
        <section class="card stack" aria-label="Your place">
          <h2>Your place</h2>
          {own ? <Place view={view} own={own} /> : <p>You have not entered.</p>}
          {league.status === 'OPEN' && (
            <div class="row">
              <a class="button primary" href={addressIn(league, 'entry')}>
                {own ? 'Revise your entry' : 'Make your entry'}
              </a>
            </div>
          )}
        </section>
        {own ? (
          <section class="card stack" aria-label="Your losses">
            <h2>Your losses</h2>
            <MatchList
              view={view}
              choice={{ userId: own.user.id, show: 'losses' }}
              first={LOSSES_AT_FIRST}
            />
          </section>
        ) : (
          rules
        )}
      </div>
      <LadderTable view={view} extra={own && standings.length > 1 ? challenges : undefined} />
      {own && rules}
    </>
  );
}

function Place({ view: { league, standings }, own }: { view: LeagueView; own: Standing }): VNode {
  const { played, won, lost, drawn } = own.record;
  const program = league.ownEntry?.program;
  return (
    <div>
      {played > 0 ? (
        <>
          <p class="own-rank">
            {own.isTied ? 'Tied at rank' : 'Rank'} {own.rank} of {standings.length}
          </p>
          <p>
            Rating <Rating of={own.rating} />. Won {count(won)}, lost {count(lost)}, drew{' '}
            {count(drawn)}.{league.pendingMatches > 0 && ' The ladder is still playing.'}
          </p>
        </>
      ) : (
        <p class="own-rank">
          {standings.length > 1 ? 'Playing its first matches' : 'Waiting for a rival'}
        </p>
      )}
      <p class="muted">
        Entry {own.revision}: <bdi>{own.entryName}</bdi>, played by{' '}
        {program ? <ProgramName of={program} /> : 'the built-in playbook'}
      </p>
    </div>
  );
}
