import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, unwrap, type Schemas } from '../api/api.js';
import { download } from '../api/download.js';
import { useAction } from '../api/hooks.js';
import { ErrorNote } from '../components/feedback.js';

const EXTENSIONS = { replay: 'json', transcript: 'txt' };

export function MatchFiles({ id }: { id: string }): VNode {
  const { run, isBusy, error } = useAction();
  const [verification, setVerification] = useState<Schemas['Verification']>();
  const params = { path: { id } };
  const save = (file: keyof typeof EXTENSIONS): Promise<void> =>
    download(
      api.GET(`/v1/matches/{id}/${file}`, { params, parseAs: 'blob' }),
      `${file}-${id}.${EXTENSIONS[file]}`,
    );
  const tasks = {
    'Download replay': () => save('replay'),
    'Download transcript': () => save('transcript'),
    'Download highlights': () =>
      download(
        api.GET('/v1/matches/{id}/transcript', {
          params: { ...params, query: { highlights: true } },
          parseAs: 'blob',
        }),
        `highlights-${id}.txt`,
      ),
    Verify: async () => {
      setVerification(undefined);
      setVerification(await unwrap(api.POST('/v1/matches/{id}/verify', { params })));
    },
  };
  return (
    <section class="card stack" aria-label="Files">
      <h2>Keep and check</h2>
      <p class="muted">
        The replay file holds the whole match. Verifying plays it again from its seed, and compares
        every tick.
      </p>
      <div class="row">
        {Object.entries(tasks).map(([label, task]) => (
          <button key={label} type="button" aria-disabled={isBusy} onClick={() => run(task)}>
            {label}
          </button>
        ))}
      </div>
      <p role="status">
        {verification && (
          <>
            <span class={verification.verified ? 'badge completed' : 'badge failed'}>
              {verification.verified ? 'Verified' : 'Not verified'}
            </span>{' '}
            {verification.message}
          </>
        )}
      </p>
      <ErrorNote error={error} />
    </section>
  );
}
