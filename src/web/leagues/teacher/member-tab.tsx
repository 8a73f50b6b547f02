import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, unwrap, type Schemas } from '../../api/api.js';
import { useAction } from '../../api/hooks.js';
import { currentViewer } from '../../api/viewer.js';
import { ConfirmButton } from '../../components/confirm-button.js';
import { Empty, ErrorNote, Loaded } from '../../components/feedback.js';
import { useAddress, useOnward } from '../../components/navigation.js';
import { Secret } from '../../components/secret.js';
import { dateAndTime } from '../../format.js';
import { EntryHistory } from '../common/entry-history.js';
import { addressIn, type LeagueView } from '../common/league-view.js';
import { Trouble, useMembers, type Member } from './class-tab.js';
import { LINK_LIFE } from './sign-in-links.js';

/** One member: their entries with their code, and what a teacher can do about them. */
export function MemberTab({ view }: { view: LeagueView }): VNode {
  const userId = useAddress().query.user;
  return (
    <Loaded from={useMembers(view)}>
      {(members) => {
        const member = members.find(({ user }) => user.id === userId);
        if (!member) return <Empty>This person is not in the league.</Empty>;
        const { user, displayName, externalId, joinedAt, entry } = member;
        return (
          <div key={user.id} class="stack">
            <section class="card stack" aria-label="Member">
              <div>
                <h2>
                  <bdi>{displayName}</bdi>
                </h2>
                <p class="muted">
                  {externalId && `ID ${externalId} · `}Joined {dateAndTime(joinedAt)}
                  {entry && ' · '}
                  {entry && (
                    <a href={addressIn(view.league, `matches?user=${user.id}`)}>Their matches</a>
                  )}
                </p>
              </div>
              <Trouble member={member} />
              {currentViewer().mayManage && <MemberActions view={view} member={member} />}
            </section>
            <h2>Entries</h2>
            <EntryHistory view={view} userId={user.id} showsLive />
          </div>
        );
      }}
    </Loaded>
  );
}

function MemberActions({ view, member }: { view: LeagueView; member: Member }): VNode {
  const { league, reload } = view;
  const { user, displayName } = member;
  const { run, isBusy, error } = useAction();
  const goOn = useOnward();
  const [link, setLink] = useState<
    Pick<Schemas['NewUserToken'], 'url' | 'expiresAt'> | 'revoked'
  >();
  const params = { path: { id: user.id } };
  const makeLink = async (): Promise<void> =>
    setLink(await unwrap(api.POST('/v1/users/{id}/tokens', { params, body: LINK_LIFE })));
  const signOut = async (): Promise<void> => {
    await unwrap(api.DELETE('/v1/users/{id}/tokens', { params }));
    setLink('revoked');
  };
  const remove = async (): Promise<void> => {
    const path = { id: league.id, userId: user.id };
    await unwrap(api.DELETE('/v1/leagues/{id}/members/{userId}', { params: { path } }));
    reload();
    goOn(addressIn(league, 'class'), true);
  };
  return (
    <>
      <div class="row">
        <button type="button" aria-disabled={isBusy} onClick={() => run(makeLink)}>
          New sign-in link
        </button>
        <ConfirmButton
          label="Sign out everywhere"
          question={`Sign ${displayName} out everywhere? All their links stop working, and they will need a new one.`}
          onConfirm={signOut}
        />
        <ConfirmButton
          label="Remove from the league"
          question={`Remove ${displayName} from ${league.name}? Their entries go too.${league.joinCode ? ' They can join again until you replace the join code.' : ''}`}
          onConfirm={remove}
        />
      </div>
      <ErrorNote error={error} />
      {link === 'revoked' && <p role="status">None of their links works any more.</p>}
      {typeof link === 'object' && (
        <>
          <Secret label="Sign-in link" value={link.url} />
          <p class="muted">
            Whoever opens it is signed in as <bdi>{displayName}</bdi>, until{' '}
            {dateAndTime(link.expiresAt)}. It is shown only now.
          </p>
        </>
      )}
    </>
  );
}
