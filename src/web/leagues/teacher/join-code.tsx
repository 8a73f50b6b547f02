import type { VNode } from 'preact';
import { api, unwrap } from '../../api/api.js';
import { useAction } from '../../api/hooks.js';
import { ConfirmButton } from '../../components/confirm-button.js';
import { Empty, ErrorNote } from '../../components/feedback.js';
import { Secret } from '../../components/secret.js';
import { count, counted } from '../../format.js';
import { addressIn, type LeagueView } from '../common/league-view.js';
import { Projector } from '../common/projector.js';

export function JoinCard({ view: { league, reload } }: { view: LeagueView }): VNode {
  const { joinCode, joinUrl, joinCount, joinLimit } = league;
  const { run, isBusy, error } = useAction();
  const request = { params: { path: { id: league.id } } };
  const replace = (): Promise<void> =>
    unwrap(api.POST('/v1/leagues/{id}/join-code', request)).then(reload);
  const turnOff = (): Promise<void> =>
    unwrap(api.DELETE('/v1/leagues/{id}/join-code', request)).then(reload);
  return (
    <section class="card stack" aria-label="Join code">
      <h2>Join code</h2>
      {joinCode && joinUrl ? (
        <>
          <p class="join-code">{joinCode}</p>
          <Secret label="Join link" value={joinUrl} />
          <p class="muted">
            It has admitted {count(joinCount ?? 0)} of {counted(joinLimit ?? 0, 'person', 'people')}
            .
          </p>
          <div class="row">
            <a class="button primary" href={addressIn(league, 'code')}>
              Show it large
            </a>
            <ConfirmButton
              label="Replace it"
              question="Replace the join code? This one stops working. Whoever has joined stays in."
              onConfirm={replace}
            />
            <ConfirmButton
              label="Turn it off"
              question="Turn the join code off? This one never works again. Whoever has joined stays in."
              onConfirm={turnOff}
            />
          </div>
        </>
      ) : (
        <div class="row">
          <p>It is off, so nobody can join by themselves.</p>
          <button type="button" aria-disabled={isBusy} onClick={() => run(replace)}>
            Make a new code
          </button>
          <ErrorNote error={error} />
        </div>
      )}
    </section>
  );
}

export function JoinCodePage({ view: { league } }: { view: LeagueView }): VNode {
  const { joinCode, joinUrl } = league;
  return (
    <Projector league={league} from="class">
      {joinCode && joinUrl ? (
        <div class="invitation">
          <p>
            Go to <strong>{new URL(joinUrl).host}/join</strong> and type
          </p>
          <p class="join-code">{joinCode}</p>
          <p class="muted" role="status">
            {counted(league.memberCount, 'member')} so far
          </p>
        </div>
      ) : (
        <Empty>The join code is off.</Empty>
      )}
    </Projector>
  );
}
