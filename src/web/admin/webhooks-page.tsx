import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { allItems, api, unwrap, type Schemas } from '../api/api.js';
import { useLoad } from '../api/hooks.js';
import { Page } from '../components/page.js';
import type { Column } from '../components/table.js';
import { Collection } from './collection.js';
import { ShownOnce, type NewSecret } from './shown-once.js';
import { WebhookForm } from './webhook-form.js';
import { addressOf, signingSecret, StateBadge } from './webhook-state.js';

const COLUMNS: Column<Schemas['Webhook']>[] = [
  {
    heading: 'Webhook',
    cell: (webhook) => (
      <a class="address" href={`/webhooks/${webhook.id}`}>
        {addressOf(webhook)}
      </a>
    ),
  },
  { heading: 'Events', cell: ({ events }) => events.join(', '), class: 'optional' },
  { heading: 'State', cell: (webhook) => <StateBadge webhook={webhook} /> },
];

export function WebhooksPage(): VNode {
  const webhooks = useLoad(
    (signal) =>
      allItems((after) => api.GET('/v1/webhooks', { params: { query: { after } }, signal })),
    [],
  );
  const [isAdding, setAdding] = useState(false);
  const [secret, setSecret] = useState<NewSecret>();
  const create = async (body: Schemas['CreateWebhookInput']): Promise<void> => {
    setSecret(signingSecret(await unwrap(api.POST('/v1/webhooks', { body }))));
    webhooks.reload();
  };
  const add = (
    <button type="button" class="primary" onClick={() => setAdding(true)}>
      New webhook
    </button>
  );
  return (
    <Page
      title="Webhooks"
      lead="A webhook tells your own server when a run ends, or a league moves on."
      actions={add}
    >
      <ShownOnce secret={secret} onDone={() => setSecret(undefined)} />
      <Collection
        label="Webhooks"
        from={webhooks}
        nameOf={addressOf}
        columns={COLUMNS}
        actionsOf={(webhook) => [
          {
            label: 'Delete',
            question: `Delete the webhook for ${addressOf(webhook)}, with its deliveries?`,
            run: () =>
              unwrap(api.DELETE('/v1/webhooks/{id}', { params: { path: { id: webhook.id } } })),
          },
        ]}
        empty="There are no webhooks yet."
      />
      {isAdding && <WebhookForm onSubmit={create} onClose={() => setAdding(false)} />}
    </Page>
  );
}
