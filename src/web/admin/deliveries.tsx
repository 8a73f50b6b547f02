import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { api, unwrap, type Schemas } from '../api/api.js';
import { useAction, useLoad, useReloadOn } from '../api/hooks.js';
import { Empty, ErrorNote, Loaded } from '../components/feedback.js';
import { SelectField } from '../components/fields.js';
import { useAddress } from '../components/navigation.js';
import { PageLinks } from '../components/page-links.js';
import { Table, type Column } from '../components/table.js';
import { count, counted, dateAndTime, words } from '../format.js';

type Delivery = Schemas['WebhookDelivery'];

const PAGE_SIZE = 25;
const REFRESH_MILLISECONDS = 1500;
const STATUSES = ['PENDING', 'DELIVERED', 'FAILED'] as const;
const LOOKS = { PENDING: 'badge', DELIVERED: 'badge completed', FAILED: 'badge failed' };

const ATTEMPT_COLUMNS: Column<Schemas['WebhookAttempt']>[] = [
  { heading: 'Began', cell: ({ startedAt }) => dateAndTime(startedAt) },
  { heading: 'Answer', cell: ({ statusCode }) => statusCode ?? 'None' },
  {
    heading: 'Took',
    cell: ({ durationMilliseconds: took }) => typeof took === 'number' && `${count(took)} ms`,
    class: 'number optional',
  },
  { heading: 'Error', cell: ({ error }) => error },
];

interface DeliveriesProps {
  webhook: Schemas['Webhook'];
  /** Rises whenever the page has done something that may add or release a delivery. */
  changes: number;
  /** An attempt's answer may have slowed or disabled the webhook. */
  onProgress: () => void;
}

/** Newest first, and kept up to date while any is on its way. */
export function Deliveries({ webhook, changes, onProgress }: DeliveriesProps): VNode {
  const { id, enabled } = webhook;
  const { query: given, amend } = useAddress();
  const status = STATUSES.find((known) => known === given.status);
  const query = { status, after: given.after, first: PAGE_SIZE };
  const page = useLoad(
    (signal) =>
      unwrap(api.GET('/v1/webhooks/{id}/deliveries', { params: { path: { id }, query }, signal })),
    [id, query],
  );
  // The answer that disabled the webhook may have come after the list was read.
  useReloadOn(`${changes} ${String(enabled)}`, page);
  useEffect(() => {
    if (page.value) onProgress();
    const isChanging = page.value?.items.some((delivery) => delivery.status === 'PENDING');
    const timer = enabled && isChanging ? setTimeout(page.reload, REFRESH_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [page.value, enabled]);
  return (
    <section class="stack" aria-label="Deliveries">
      <div class="row spread">
        <h2>Deliveries</h2>
        <SelectField
          path="status"
          label="Status"
          options={[
            { value: '', label: 'Any' },
            ...STATUSES.map((value) => ({ value, label: words(value) })),
          ]}
          value={status ?? ''}
          onChange={(chosen) => amend({ status: chosen, after: '' })}
        />
      </div>
      <Loaded from={page}>
        {({ items, nextCursor }) => (
          <>
            {items.length === 0 && <Empty>There are no deliveries to show.</Empty>}
            {items.map((delivery) => (
              <Folded
                key={delivery.id}
                delivery={delivery}
                mayResend={enabled}
                onResent={page.reload}
              />
            ))}
            <PageLinks nextCursor={nextCursor} />
          </>
        )}
      </Loaded>
    </section>
  );
}

interface FoldedProps {
  delivery: Delivery;
  mayResend: boolean;
  onResent: () => void;
}

function Folded({ delivery, mayResend, onResent }: FoldedProps): VNode {
  const { id, webhookId, type, status, attempts, nextAttemptAt, payload, createdAt } = delivery;
  const { run, isBusy, error } = useAction();
  const redeliver = async (): Promise<void> => {
    const params = { path: { id: webhookId, deliveryId: id } };
    await unwrap(api.POST('/v1/webhooks/{id}/deliveries/{deliveryId}/redeliver', { params }));
    onResent();
  };
  return (
    <details class="card delivery">
      <summary>
        {type} <span class={LOOKS[status]}>{words(status)}</span>{' '}
        <span class="muted">
          {dateAndTime(createdAt)} · {counted(attempts.length, 'attempt')}
        </span>
      </summary>
      <div class="stack">
        {attempts.length > 0 && (
          <Table label="Attempts" columns={ATTEMPT_COLUMNS} rows={attempts} />
        )}
        {mayResend && nextAttemptAt && (
          <p>The next attempt is due at {dateAndTime(nextAttemptAt)}.</p>
        )}
        {mayResend && (
          <div class="row">
            <button type="button" aria-disabled={isBusy} onClick={() => run(redeliver)}>
              Redeliver
            </button>
          </div>
        )}
        <ErrorNote error={error} />
        <p class="muted address">webhook-id: {id}</p>
        <pre>{JSON.stringify(payload, null, 2)}</pre>
      </div>
    </details>
  );
}
