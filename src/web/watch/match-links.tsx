import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, unwrap, type Schemas } from '../api/api.js';
import { linkToken, storedCredential } from '../api/credentials.js';
import { useAction, useLoad } from '../api/hooks.js';
import { isOthersRun, ownId } from '../api/ownership.js';
import { ErrorNote } from '../components/feedback.js';
import { CheckField } from '../components/fields.js';
import { Secret } from '../components/secret.js';
import { useWantsHighlights } from './player/use-highlights.js';

export function MatchLinks({ match, tick }: { match: Schemas['Match']; tick: number }): VNode {
  const { id } = match;
  const [token, setToken] = useState(linkToken);
  const [isAtMoment, setAtMoment] = useState(false);
  const wantsHighlights = useWantsHighlights();
  const addressOf = (path: string): string => {
    const address = new URL(path, location.origin);
    if (token !== null) address.searchParams.set('token', token);
    if (isAtMoment) address.searchParams.set('tick', String(tick));
    if (wantsHighlights) address.searchParams.set('highlights', 'true');
    return address.href;
  };
  const source = addressOf(`/embed/matches/${id}`).replaceAll('&', '&amp;');
  return (
    <section class="card stack" aria-label="Share">
      <h2>Share</h2>
      {storedCredential() !== null && linkToken() === null && !isOthersRun(match) && (
        <PublicLink id={id} isShared={token !== null} onChange={setToken} />
      )}
      {isOthersRun(match) && token === null && (
        <p class="muted">Only those who may see this match can open its link.</p>
      )}
      <Secret label="Link" value={addressOf(`/matches/${id}`)} />
      <Secret
        label="Embed code"
        value={`<iframe src="${source}" title="Scrimmage match" width="800" height="640" style="border: 0" allowfullscreen></iframe>`}
      />
      <CheckField
        path="tick"
        label="Start at this moment"
        value={isAtMoment}
        onChange={setAtMoment}
      />
    </section>
  );
}

interface PublicLinkProps {
  id: string;
  isShared: boolean;
  onChange: (token: string | null) => void;
}

/** On a server that needs keys, a link needs a token of its own. */
function PublicLink({ id, isShared, onChange }: PublicLinkProps): VNode {
  const { run, error } = useAction();
  const [changes, setChanges] = useState({ count: 0, isRevoked: false });
  const params = { path: { id } };
  const sharing = useLoad(
    (signal) => unwrap(api.GET('/v1/matches/{id}/share', { params, signal })),
    [id, changes],
  );
  const share = async (): Promise<void> => {
    onChange((await unwrap(api.POST('/v1/matches/{id}/share', { params }))).token);
    setChanges({ count: changes.count + 1, isRevoked: false });
  };
  const revoke = async (): Promise<void> => {
    await unwrap(api.DELETE('/v1/matches/{id}/share', { params }));
    onChange(null);
    setChanges({ count: changes.count + 1, isRevoked: true });
  };
  return (
    <>
      <p class="muted" role="status">
        {sharing.value && describeLinks(sharing.value.liveLinks, changes.isRevoked)}{' '}
        {isShared
          ? 'Anyone with this link can watch this match, and nothing else. Copy it now.'
          : `Only ${ownId() ? 'you and your teacher' : 'those with a key'} can open the link below.`}
      </p>
      <div class="row">
        <button type="button" onClick={() => run(share)}>
          Make a public link
        </button>
        <button type="button" class="danger" onClick={() => run(revoke)}>
          Revoke public links
        </button>
      </div>
      <ErrorNote error={error ?? sharing.error} />
    </>
  );
}

function describeLinks(count: number, isRevoked: boolean): string {
  if (count === 0) {
    return isRevoked
      ? 'Every public link to this match is revoked.'
      : 'This match has no public link.';
  }
  const links = count === 1 ? '1 public link' : `${count} public links`;
  return isRevoked
    ? `Your links are revoked, but this match still has ${links} that another key made.`
    : `This match has ${links}. A link is shown only when it is made, and works until it is revoked.`;
}
