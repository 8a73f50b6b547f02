import type { VNode } from 'preact';
import { api, unwrap } from '../../api/api.js';
import type { League } from '../../api/leagues.js';
import { currentViewer } from '../../api/viewer.js';
import { ConfirmButton } from '../../components/confirm-button.js';
import { Empty } from '../../components/feedback.js';
import { counted } from '../../format.js';
import { deadlineText, finalText } from '../common/league-terms.js';
import { personOf, type LeagueView } from '../common/league-view.js';
import { Projector } from '../common/projector.js';
import { FinalShow } from './final-show.js';

export function FinalPage({ view }: { view: LeagueView }): VNode {
  const { league } = view;
  return (
    <Projector league={league}>
      {league.finalId ? (
        <FinalShow
          key={league.finalId}
          id={league.finalId}
          nameOf={({ userId }) => personOf(view, userId)}
        />
      ) : (
        <>
          <Empty>{whyNoFinal(league)}</Empty>
          {currentViewer().mayManage && league.status === 'OPEN' && (
            <div class="row">
              <CloseButton view={view} />
            </div>
          )}
        </>
      )}
    </Projector>
  );
}

function whyNoFinal(league: League): string {
  const { status, finalSize, pendingMatches } = league;
  if (finalSize === 0) return finalText(league);
  if (status === 'COMPLETED') return 'There is no final, since it takes two entries.';
  if (status !== 'CLOSED') return `${deadlineText(league)} ${finalText(league)}`;
  return pendingMatches > 0
    ? `The final starts once the ladder has played its last ${counted(pendingMatches, 'match', 'matches')}.`
    : 'The final is about to start.';
}

export function CloseButton({ view }: { view: LeagueView }): VNode {
  const { id, name, memberCount, entryCount, finalSize } = view.league;
  const missing = memberCount - entryCount;
  const question = [
    `Close ${name} now? It takes no more entries${finalSize > 0 ? ', and its final is played' : ''}.`,
    missing > 0 ? `${counted(missing, 'member has', 'members have')} not entered.` : '',
  ];
  const close = async (): Promise<void> => {
    await unwrap(api.POST('/v1/leagues/{id}/close', { params: { path: { id } } }));
    view.reload();
  };
  return (
    <ConfirmButton
      label="Close entries now"
      question={question.join(' ').trim()}
      onConfirm={close}
    />
  );
}
