import type { FunctionComponent, VNode } from 'preact';
import { useRoute } from 'preact-iso';
import { hasCode } from '../api/programs.js';
import { currentViewer, type Viewer } from '../api/viewer.js';
import { Empty, Loaded } from '../components/feedback.js';
import { Page } from '../components/page.js';
import { useGames } from '../games/games.js';
import { FinalPage } from './final/final-page.js';
import { LadderTable } from './common/ladder-table.js';
import { MatchesTab } from './common/league-matches.js';
import { deadlineText, LeagueRules } from './common/league-terms.js';
import { addressIn, useLeague, type LeagueView } from './common/league-view.js';
import { ChallengeNews } from './student/challenges.js';
import { EntryTab } from './student/entry-tab.js';
import { OwnPlaceTab } from './student/own-place.js';
import { ClassTab } from './teacher/class-tab.js';
import { JoinCodePage } from './teacher/join-code.js';
import { MemberTab } from './teacher/member-tab.js';
import { Results } from './teacher/results.js';
import { SettingsTab } from './teacher/settings-tab.js';
import './leagues.css';

interface Tab {
  /** The last part of its address. */
  page: string;
  label?: string;
  /** For a page with no label, the one that leads to it. */
  under?: string;
  allows?: (viewer: Viewer) => boolean;
  /** For a projector: no header and no tabs. */
  isBare?: boolean;
  Content: FunctionComponent<{ view: LeagueView }>;
}

const isUser = ({ user }: Viewer): boolean => user !== null;
const mayManage = (viewer: Viewer): boolean => viewer.mayManage;
const mayRead = (viewer: Viewer): boolean => viewer.mayRead;

const TABS: Tab[] = [
  { page: '', label: 'Standings', allows: isUser, Content: OwnPlaceTab },
  { page: '', label: 'Standings', allows: (viewer) => !isUser(viewer), Content: StandingsTab },
  { page: 'entry', label: 'Your entry', allows: isUser, Content: EntryTab },
  { page: 'class', label: 'Class', allows: mayRead, Content: ClassTab },
  { page: 'member', under: 'class', allows: mayRead, Content: MemberTab },
  { page: 'matches', label: 'Matches', Content: MatchesTab },
  { page: 'final', label: 'Final', isBare: true, Content: FinalPage },
  { page: 'settings', label: 'Settings', allows: mayManage, Content: SettingsTab },
  { page: 'code', allows: mayManage, isBare: true, Content: JoinCodePage },
];

export function LeaguePage(): VNode {
  const { id, page = '' } = useRoute().params;
  return <OpenLeague key={id} id={id!} page={page} />;
}

function OpenLeague({ id, page }: { id: string; page: string }): VNode {
  const loading = useLeague(id);
  const { titleOf } = useGames();
  const viewer = currentViewer();
  const view = loading.value;
  if (!view) {
    return (
      <Page title="League" actions={viewer.kind !== 'link' && <a href="/leagues">All leagues</a>}>
        {hasCode(loading.error, 'NOT_FOUND') ? (
          <Empty>This league has been deleted{viewer.user && ', or you are not in it'}.</Empty>
        ) : (
          <Loaded from={loading}>{() => null}</Loaded>
        )}
      </Page>
    );
  }
  const { league } = view;
  const tabs = TABS.filter(({ allows }) => allows?.(viewer) ?? true);
  const tab = tabs.find((one) => one.page === page);
  if (tab?.isBare) return <tab.Content view={view} />;
  const listed = tabs.filter((one) => one.label && (one.page !== 'final' || league.finalSize > 0));
  return (
    <Page title={league.name} lead={`${titleOf(league.game)} · ${deadlineText(league)}`}>
      <nav class="tabs" aria-label="League">
        {listed.map((one) => (
          <a
            key={one.page}
            href={addressIn(league, one.page)}
            aria-current={one.page === (tab?.under ?? page) && 'page'}
          >
            {one.label}
          </a>
        ))}
      </nav>
      {viewer.user && <ChallengeNews view={view} userId={viewer.user.id} />}
      {tab ? <tab.Content view={view} /> : <Empty>This league has no such page for you.</Empty>}
    </Page>
  );
}

/** For a teacher, and for the visitor of a link. */
function StandingsTab({ view }: { view: LeagueView }): VNode {
  return (
    <>
      <LadderTable view={view} />
      <div class="columns">
        {currentViewer().mayRead && <Results league={view.league} />}
        <LeagueRules league={view.league} />
      </div>
    </>
  );
}
