// The one list, with its form and its row buttons, that every page of this folder is made of.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useAction, type Loading } from '../api/hooks.js';
import { Empty, ErrorNote, Loaded } from '../components/feedback.js';
import { TextField } from '../components/fields.js';
import { Table, type Column } from '../components/table.js';
import { count } from '../format.js';
import './admin.css';

const ROWS_AT_ONCE = 50;
/** A shorter list is taken in at a glance. */
const SEARCHABLE_FROM = 10;

export interface RowAction {
  label: string;
  /** For a step that cannot be undone, what to ask first. */
  question?: string;
  run: () => unknown;
}

interface CollectionProps<Item> {
  label: string;
  from: Loading<Item[]>;
  nameOf: (item: Item) => string;
  columns: readonly Column<Item>[];
  /** The list is read again after each. */
  actionsOf: (item: Item) => (RowAction | false)[];
  empty: string;
}

export function Collection<Item>(props: CollectionProps<Item>): VNode {
  const { label, from, nameOf, columns, actionsOf, empty } = props;
  const [sought, setSought] = useState('');
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const action = useAction();
  const refusal = useRef<HTMLDivElement>(null);
  useEffect(() => refusal.current?.scrollIntoView({ block: 'nearest' }), [action.error]);

  const press = ({ question, run }: RowAction): void => {
    if (action.isBusy || (question !== undefined && !confirm(question))) return;
    action.run(async () => {
      try {
        await run();
      } finally {
        // A refusal often means that the list is out of date.
        from.reload();
      }
    });
  };
  const buttonsOf = (item: Item): VNode => (
    <div class="row-actions">
      {actionsOf(item).map(
        (one) =>
          one && (
            <button
              key={one.label}
              type="button"
              class={one.question === undefined ? undefined : 'danger'}
              aria-label={`${one.label}: ${nameOf(item)}`}
              onClick={() => press(one)}
            >
              {one.label}
            </button>
          ),
      )}
    </div>
  );
  const list = (items: Item[]): ComponentChildren => {
    if (items.length === 0) return <Empty>{empty}</Empty>;
    const found = items.filter((item) =>
      nameOf(item).toLowerCase().includes(sought.trim().toLowerCase()),
    );
    const hasActions = items.some((item) => actionsOf(item).some(Boolean));
    return (
      <>
        {(items.length >= SEARCHABLE_FROM || sought !== '') && (
          <div class="fields">
            <TextField path="sought" label="Find by name" value={sought} onChange={setSought} />
          </div>
        )}
        {found.length === 0 ? (
          <Empty>No name has that in it.</Empty>
        ) : (
          <Table
            label={label}
            columns={hasActions ? [...columns, { heading: 'Actions', cell: buttonsOf }] : columns}
            rows={found.slice(0, shown)}
          />
        )}
        {found.length > shown && (
          <button type="button" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
            Show more ({count(found.length - shown)} left)
          </button>
        )}
      </>
    );
  };
  return (
    <>
      {action.error && (
        <div ref={refusal}>
          <ErrorNote error={action.error} />
        </div>
      )}
      <Loaded from={from}>{list}</Loaded>
    </>
  );
}
