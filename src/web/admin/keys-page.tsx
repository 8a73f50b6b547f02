import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { allItems, api, LARGEST_PAGE, unwrap, type Schemas } from '../api/api.js';
import { useLoad } from '../api/hooks.js';
import { currentViewer } from '../api/viewer.js';
import { TextField } from '../components/fields.js';
import { Page } from '../components/page.js';
import type { Column } from '../components/table.js';
import { dateAndTime, words } from '../format.js';
import { Checklist } from './checklist.js';
import { Collection, type RowAction } from './collection.js';
import { FormDialog } from './form-dialog.js';
import { ShownOnce, type NewSecret } from './shown-once.js';

type Key = Schemas['Key'];

const SCOPES = [
  { value: 'READ', label: 'Read', hint: 'Every saved thing and every run.' },
  { value: 'SUBMIT', label: 'Submit', hint: 'Starts runs, and reads its own. Fit for a browser.' },
  { value: 'MANAGE', label: 'Manage', hint: 'Everything, keys and users included.' },
] as const;

const COLUMNS: Column<Key>[] = [
  {
    heading: 'Key',
    cell: ({ id, name, revokedAt }) => (
      <>
        <bdi>{name}</bdi> {id === currentViewer().keyId && <span class="badge">Yours</span>}
        {revokedAt && <span class="badge failed">Revoked</span>}
      </>
    ),
  },
  { heading: 'Scopes', cell: ({ scopes }) => scopes.map(words).join(', ') },
  { heading: 'Ends in', cell: ({ ending }) => <code>{ending}</code> },
  { heading: 'Made', cell: ({ createdAt }) => dateAndTime(createdAt), class: 'optional' },
];

export function KeysPage(): VNode {
  const keys = useLoad(
    (signal) =>
      allItems((after) =>
        api.GET('/v1/keys', { params: { query: { first: LARGEST_PAGE, after } }, signal }),
      ),
    [],
  );
  const [isAdding, setAdding] = useState(false);
  const [secret, setSecret] = useState<NewSecret>();
  const create = async (body: Schemas['CreateKeyInput']): Promise<void> => {
    const made = await unwrap(api.POST('/v1/keys', { body }));
    setSecret({ label: 'Secret', value: made.secret, about: `It is the key “${made.name}”.` });
    keys.reload();
  };
  const add = (
    <button type="button" class="primary" onClick={() => setAdding(true)}>
      New key
    </button>
  );
  return (
    <Page title="Keys" lead="A key lets a program, or a teacher, use this workspace." actions={add}>
      {currentViewer().kind === 'open' && (
        <p class="note">
          This server is in open mode, so it asks for no key until <code>ADMIN_KEY</code> is set.
        </p>
      )}
      <ShownOnce secret={secret} onDone={() => setSecret(undefined)} />
      <Collection
        label="Keys"
        from={keys}
        nameOf={({ name }) => name}
        columns={COLUMNS}
        actionsOf={(key) => [!key.revokedAt && revoking(key)]}
        empty="There are no keys yet."
      />
      {isAdding && (
        <FormDialog
          title="New key"
          start={{ name: '', scopes: ['READ'] as Key['scopes'] }}
          submitLabel="Make key"
          onSubmit={create}
          onClose={() => setAdding(false)}
        >
          {({ bind }) => (
            <>
              <TextField path="name" label="Name" hint="What it is for." {...bind('name')} />
              <Checklist path="scopes" label="Scopes" options={SCOPES} {...bind('scopes')} />
            </>
          )}
        </FormDialog>
      )}
    </Page>
  );
}

function revoking({ id, name }: Key): RowAction {
  const loss =
    id === currentViewer().keyId
      ? 'You are using it, so you will need another key to go on.'
      : 'Whatever uses it stops working at once.';
  return {
    label: 'Revoke',
    question: `Revoke the key “${name}”? ${loss}`,
    run: () => unwrap(api.DELETE('/v1/keys/{id}', { params: { path: { id } } })),
  };
}
