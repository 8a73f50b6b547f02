import type { VNode } from 'preact';
import { useRoute } from 'preact-iso';
import { useState } from 'preact/hooks';
import { api, unwrap, type Schemas } from '../api/api.js';
import { useAction, useLoad } from '../api/hooks.js';
import { ErrorNote, Loaded } from '../components/feedback.js';
import { useAddress } from '../components/navigation.js';
import { Page } from '../components/page.js';
import { dateAndTime } from '../format.js';
import { Deliveries } from './deliveries.js';
import { ShownOnce, type NewSecret } from './shown-once.js';
import { WebhookForm } from './webhook-form.js';
import { addressOf, hindranceOf, signingSecret, StateBadge } from './webhook-state.js';

export function WebhookPage(): VNode {
  const id = useRoute().params.id!;
  const loading = useLoad(
    (signal) => unwrap(api.GET('/v1/webhooks/{id}', { params: { path: { id } }, signal })),
    [id],
  );
  // Here, so that a reading that fails does not take the secret with it.
  const [secret, setSecret] = useState<NewSecret>();
  return (
    <Page title="Webhook" actions={<a href="/webhooks">All webhooks</a>}>
      <ShownOnce secret={secret} onDone={() => setSecret(undefined)} />
      <Loaded from={loading}>
        {(webhook) => <Details webhook={webhook} reload={loading.reload} onSecret={setSecret} />}
      </Loaded>
    </Page>
  );
}

interface DetailsProps {
  webhook: Schemas['Webhook'];
  reload: () => void;
  onSecret: (secret: NewSecret) => void;
}

function Details({ webhook, reload, onSecret }: DetailsProps): VNode {
  const { id, enabled, events, previousSecretExpiresAt: oldSecretEnds } = webhook;
  const params = { path: { id } };
  const { amend } = useAddress();
  const { run, isBusy, error } = useAction();
  const [isEditing, setEditing] = useState(false);
  const [changes, setChanges] = useState(0);
  const update = async (body: Schemas['UpdateWebhookInput']): Promise<void> => {
    await unwrap(api.PATCH('/v1/webhooks/{id}', { params, body }));
    setChanges(changes + 1);
    reload();
  };
  const ping = async (): Promise<void> => {
    await unwrap(api.POST('/v1/webhooks/{id}/ping', { params }));
    amend({ status: '', after: '' });
    setChanges(changes + 1);
  };
  const rotate = async (): Promise<void> => {
    if (!confirm('Make a new signing secret? The old one signs too for a day, and then stops.'))
      return;
    onSecret(
      signingSecret(
        await unwrap(api.POST('/v1/webhooks/{id}/rotate-secret', { params, body: {} })),
      ),
    );
    reload();
  };
  const button = (label: string, task: () => Promise<void>): VNode => (
    <button type="button" aria-disabled={isBusy} onClick={() => run(task)}>
      {label}
    </button>
  );
  const hindrance = hindranceOf(webhook);
  return (
    <>
      <section class="card stack" aria-label="Settings">
        <p>
          <strong class="address">{addressOf(webhook)}</strong> <StateBadge webhook={webhook} />
        </p>
        <p class="muted">{events.join(', ')}</p>
        {hindrance && <p class="note">{hindrance}</p>}
        {oldSecretEnds && new Date(oldSecretEnds) > new Date() && (
          <p class="muted">The old secret signs too until {dateAndTime(oldSecretEnds)}.</p>
        )}
        <div class="row">
          <button type="button" onClick={() => setEditing(true)}>
            Edit
          </button>
          {button(enabled ? 'Switch off' : 'Switch on', () => update({ enabled: !enabled }))}
          {button('New secret', rotate)}
          {enabled && button('Send a ping', ping)}
        </div>
        <ErrorNote error={error} />
      </section>
      <Deliveries webhook={webhook} changes={changes} onProgress={reload} />
      {isEditing && (
        <WebhookForm webhook={webhook} onSubmit={update} onClose={() => setEditing(false)} />
      )}
    </>
  );
}
