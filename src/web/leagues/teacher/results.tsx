import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, unwrap } from '../../api/api.js';
import { download } from '../../api/download.js';
import { useAction, useLoad } from '../../api/hooks.js';
import type { League } from '../../api/leagues.js';
import { currentViewer } from '../../api/viewer.js';
import { ConfirmButton } from '../../components/confirm-button.js';
import { ErrorNote } from '../../components/feedback.js';
import { Secret } from '../../components/secret.js';
import { counted } from '../../format.js';

/** The standings as a file, and as a public page. */
export function Results({ league }: { league: League }): VNode {
  const { run, isBusy, error } = useAction();
  const request = { params: { path: { id: league.id } }, parseAs: 'blob' as const };
  const save = (): Promise<void> =>
    download(api.GET('/v1/leagues/{id}/standings/file', request), `${league.name} grades.csv`);
  return (
    <section class="card stack" aria-label="Results">
      <h2>Results</h2>
      <div class="row">
        <button type="button" aria-disabled={isBusy} onClick={() => run(save)}>
          Download grades
        </button>
        <p class="muted">
          A CSV file with each student’s ID.
          {league.status !== 'COMPLETED' && ' The league is not over, so these may still change.'}
        </p>
      </div>
      <ErrorNote error={error} />
      {currentViewer().mayManage && <PublicLink id={league.id} />}
    </section>
  );
}

function PublicLink({ id }: { id: string }): VNode {
  const { run, isBusy, error } = useAction();
  const [url, setUrl] = useState<string>();
  const params = { path: { id } };
  const sharing = useLoad(
    (signal) => unwrap(api.GET('/v1/leagues/{id}/share', { params, signal })),
    [id],
  );
  const liveLinks = sharing.value?.liveLinks ?? 0;
  const share = async (): Promise<void> => {
    setUrl((await unwrap(api.POST('/v1/leagues/{id}/share', { params }))).url);
    sharing.reload();
  };
  const revoke = async (): Promise<void> => {
    await unwrap(api.DELETE('/v1/leagues/{id}/share', { params }));
    setUrl(undefined);
    sharing.reload();
  };
  return (
    <>
      <div class="row">
        <button type="button" aria-disabled={isBusy} onClick={() => run(share)}>
          Share the standings
        </button>
        {liveLinks > 0 && (
          <ConfirmButton
            label="Revoke the links"
            question="Revoke every public link to this league?"
            onConfirm={revoke}
          />
        )}
      </div>
      {url && <Secret label="Public link" value={url} />}
      <p class="muted" role="status">
        Anyone with a link sees names, standings and replays, but no IDs and no code.
        {liveLinks > 0 &&
          ` This league has ${counted(liveLinks, 'link')}. Each is shown only once.`}
      </p>
      <ErrorNote error={error ?? sharing.error} />
    </>
  );
}
