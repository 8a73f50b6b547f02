import type { VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import { TextField } from '../components/fields.js';
import { Checklist } from './checklist.js';
import { FormDialog } from './form-dialog.js';

const EVENTS = [
  ...['match', 'tournament', 'experiment', 'search'].flatMap((kind) => [
    `${kind}.completed`,
    `${kind}.failed`,
  ]),
  'league.entry.accepted',
  'league.entry.refused',
  'league.closed',
  'league.completed',
];

interface WebhookFormProps {
  /** The one to edit. */
  webhook?: Schemas['Webhook'];
  onSubmit: (input: Schemas['CreateWebhookInput']) => Promise<void>;
  onClose: () => void;
}

export function WebhookForm({ webhook, ...dialog }: WebhookFormProps): VNode {
  const { url = '', events = ['match.completed'] } = webhook ?? {};
  const options = [...new Set([...EVENTS, ...events])].map((value) => ({ value, label: value }));
  return (
    <FormDialog
      title={webhook ? 'Edit webhook' : 'New webhook'}
      start={{ url, events }}
      {...dialog}
    >
      {({ bind }) => (
        <>
          <TextField path="url" label="URL" placeholder="https://" {...bind('url')} />
          <Checklist path="events" label="Events" options={options} {...bind('events')} />
        </>
      )}
    </FormDialog>
  );
}
