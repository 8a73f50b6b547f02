import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, unwrap, type Schemas } from '../api/api.js';
import { useLoad } from '../api/hooks.js';
import { listUsers } from '../api/users.js';
import { TextField } from '../components/fields.js';
import { Page } from '../components/page.js';
import type { Column } from '../components/table.js';
import { dateAndTime } from '../format.js';
import { Collection, type RowAction } from './collection.js';
import { FormDialog } from './form-dialog.js';
import { ShownOnce, type NewSecret } from './shown-once.js';

type User = Schemas['User'];

const COLUMNS: Column<User>[] = [
  { heading: 'Name', cell: ({ name }) => <bdi>{name}</bdi> },
  { heading: 'External id', cell: ({ externalId }) => <bdi>{externalId}</bdi> },
  { heading: 'Since', cell: ({ createdAt }) => dateAndTime(createdAt), class: 'optional' },
];

export function UsersPage(): VNode {
  const users = useLoad(listUsers, []);
  const [form, setForm] = useState<{ over?: User }>();
  const [secret, setSecret] = useState<NewSecret & { userId: string }>();
  const [notice, setNotice] = useState('');

  const save = async (typed: { name: string; externalId: string }): Promise<void> => {
    const body = { name: typed.name, externalId: typed.externalId.trim() || null };
    setNotice('');
    if (form?.over) {
      await unwrap(api.PATCH('/v1/users/{id}', { params: { path: { id: form.over.id } }, body }));
    } else {
      const user = await unwrap(api.POST('/v1/users', { body }));
      if (users.value?.some(({ id }) => id === user.id)) {
        throw new Error(`${user.name} has this external id already, so nobody was added.`);
      }
    }
    users.reload();
  };
  const actionsOf = (user: User): RowAction[] => {
    const { id, name } = user;
    const params = { path: { id } };
    const shutOut = async (request: Parameters<typeof unwrap>[0], done: string): Promise<void> => {
      await unwrap(request);
      setSecret((shown) => (shown?.userId === id ? undefined : shown));
      setNotice(done);
    };
    const makeLink = async (): Promise<void> => {
      const made = await unwrap(api.POST('/v1/users/{id}/tokens', { params, body: {} }));
      const about = `Whoever opens it is signed in as ${name}, until ${dateAndTime(made.expiresAt)}.`;
      setNotice('');
      setSecret({ userId: id, label: 'Sign-in link', value: made.url, about });
    };
    return [
      { label: 'Sign-in link', run: makeLink },
      { label: 'Edit', run: () => setForm({ over: user }) },
      {
        label: 'Revoke tokens',
        question: `Sign ${name} out everywhere? Their links stop working, and their work stays.`,
        run: () =>
          shutOut(
            api.DELETE('/v1/users/{id}/tokens', { params }),
            `${name} is signed out everywhere.`,
          ),
      },
      {
        label: 'Delete',
        question: `Delete ${name}, with their bots, teams, programs, runs and league entries? This cannot be undone.`,
        run: () => shutOut(api.DELETE('/v1/users/{id}', { params }), `${name} is deleted.`),
      },
    ];
  };
  const add = (
    <button type="button" class="primary" onClick={() => setForm({})}>
      New user
    </button>
  );
  return (
    <Page
      title="Users"
      lead="Students and visitors. Each signs in by a link, with no password."
      actions={add}
    >
      <ShownOnce secret={secret} onDone={() => setSecret(undefined)} />
      {notice && (
        <p class="note" role="status">
          {notice}
        </p>
      )}
      <Collection
        label="Users"
        from={users}
        nameOf={({ name, externalId }) => (externalId ? `${name} (${externalId})` : name)}
        columns={COLUMNS}
        actionsOf={actionsOf}
        empty="There are no users yet. Add one here, or let a class join a league by its code."
      />
      {form && (
        <FormDialog
          title={form.over ? 'Edit user' : 'New user'}
          start={{ name: form.over?.name ?? '', externalId: form.over?.externalId ?? '' }}
          onSubmit={save}
          onClose={() => setForm(undefined)}
        >
          {({ bind }) => (
            <>
              <TextField path="name" label="Name" hint="Other users see it." {...bind('name')} />
              <TextField
                path="externalId"
                label="External id"
                hint="Optional: what your gradebook or site knows them by. No other user sees it."
                {...bind('externalId')}
              />
            </>
          )}
        </FormDialog>
      )}
    </Page>
  );
}
