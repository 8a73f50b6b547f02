import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, unwrap } from '../api/api.js';
import type { Loading } from '../api/hooks.js';
import { mayChange, type Owned } from '../api/ownership.js';
import { hasCode } from '../api/programs.js';
import { unlessEdited, withoutIds } from '../api/saved-entrants.js';
import { currentViewer } from '../api/viewer.js';
import { TextField } from '../components/fields.js';
import { ownerColumns, useOwnerFilter } from '../components/owners.js';
import { Page } from '../components/page.js';
import type { Column } from '../components/table.js';
import { BuildingFor } from '../editor/building-for.js';
import { Collection } from './collection.js';
import { FormDialog, type Fields } from './form-dialog.js';

export interface SavedThing extends Owned {
  id: string;
  name: string;
  updatedAt: string;
}

/** One kind of thing that bots or teams are built from. */
export interface Shelf<Thing extends SavedThing, Design extends object> {
  route: 'abilities' | 'characters' | 'character-classes' | 'chassis' | 'weapons';
  noun: string;
  title: string;
  lead: string;
  columns: Column<Thing>[];
  /** All that its form sets but the name. */
  blank: Design;
  designOf: (thing: Thing) => Design;
  /** What an emptied field stands for. Left out of an update, it would keep its old value. */
  whenEmpty?: Partial<Design>;
  fields: (fields: Fields<Design & { name: string }>) => ComponentChildren;
}

interface SavedShelfProps<Thing extends SavedThing, Design extends object> {
  shelf: Shelf<Thing, Design>;
  things: Loading<Thing[]>;
  /** Stands above the list. */
  children?: ComponentChildren;
}

/** The page that lists, makes, edits, copies and deletes a shelf's things. */
export function SavedShelf<Thing extends SavedThing, Design extends object>(
  props: SavedShelfProps<Thing, Design>,
): VNode {
  const { shelf, things, children } = props;
  const { route, noun, title, lead } = shelf;
  type Input = Design & { name: string };
  const [form, setForm] = useState<{ start: Input; over?: Thing }>();
  const { kept, ownerField } = useOwnerFilter(things.value);
  const { maySave } = currentViewer();

  const save = async (input: Input): Promise<void> => {
    const filled = Object.entries<unknown>(input).filter(([, value]) => value !== undefined);
    // The routes are alike but for their bodies, which `Design` stands for.
    const body = { ...shelf.whenEmpty, ...Object.fromEntries(filled) } as never;
    try {
      await (form?.over
        ? unwrap<unknown>(api.PATCH(`/v1/${route}/{id}`, { params: unlessEdited(form.over), body }))
        : unwrap<unknown>(api.POST(`/v1/${route}`, { body })));
    } catch (error) {
      if (!hasCode(error, 'STALE_UPDATE')) throw error;
      const message = `Not saved: this ${noun} was edited elsewhere meanwhile. Cancel, and open it again.`;
      throw new Error(message, { cause: error });
    } finally {
      things.reload();
    }
  };
  const remove = async ({ id }: Thing): Promise<void> => {
    try {
      await unwrap(api.DELETE(`/v1/${route}/{id}`, { params: { path: { id } } }));
    } catch (error) {
      if (!hasCode(error, 'IN_USE')) throw error;
      throw new Error(withoutIds((error as Error).message), { cause: error });
    }
  };
  const inputOf = (thing: Thing, name: string): Input => ({ ...shelf.designOf(thing), name });
  const add = maySave && (
    <button
      type="button"
      class="primary"
      onClick={() => setForm({ start: { ...shelf.blank, name: '' } })}
    >
      New {noun}
    </button>
  );
  return (
    <Page title={title} lead={lead} actions={add}>
      {children}
      {ownerField}
      <Collection
        label={title}
        from={{ ...things, value: things.value && kept }}
        nameOf={({ name }) => name}
        columns={[
          { heading: 'Name', cell: ({ name }) => <bdi>{name}</bdi> },
          ...ownerColumns(things.value),
          ...shelf.columns,
        ]}
        actionsOf={(thing) => [
          mayChange(thing) && {
            label: 'Edit',
            run: () => setForm({ start: inputOf(thing, thing.name), over: thing }),
          },
          maySave && {
            label: 'Copy',
            run: () => setForm({ start: inputOf(thing, `${thing.name} copy`) }),
          },
          mayChange(thing) && {
            label: 'Delete',
            question: `Delete the ${noun} “${thing.name}”? Past matches stay.`,
            run: () => remove(thing),
          },
        ]}
        empty={`There is no ${noun} to show.`}
      />
      {form && (
        <BuildingFor.Provider value={form.over}>
          <FormDialog
            title={`${form.over ? 'Edit' : 'New'} ${noun}`}
            start={form.start}
            onSubmit={save}
            onClose={() => setForm(undefined)}
          >
            {(fields) => (
              <>
                {form.over && <p class="muted">A change reaches all that is built from it.</p>}
                <TextField
                  path="name"
                  label="Name"
                  value={fields.draft.name}
                  onChange={(name) => fields.revise((old) => ({ ...old, name }))}
                />
                {shelf.fields(fields)}
              </>
            )}
          </FormDialog>
        </BuildingFor.Provider>
      )}
    </Page>
  );
}
