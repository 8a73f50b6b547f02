import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { ScrimmageError } from '../../api/api.js';
import type { SavedEntrant } from '../../api/saved-entrants.js';
import type { SideInput } from '../../api/sides.js';
import { useDraft, type Draft } from '../../components/draft.js';
import { Form } from '../../components/form.js';
import { useOnward } from '../../components/navigation.js';
import { words } from '../../format.js';
import { IdentityFields } from '../../workshop/identity-fields.js';
import { PlaybookField, withPlaybook } from '../../workshop/playbook-choice.js';
import { ProgramField } from '../../workshop/program-choice.js';
import { saveByName, saveEdits } from '../../workshop/save-by-name.js';
import { SideEditor } from '../../workshop/side-views.js';
import { useUndo } from '../../workshop/undo.js';
import type { Workshop } from '../../workshop/workshop.js';
import { addressFor, kindOf, readSaved, storeOf } from './kind.js';
import { mergeEdits } from './merge-edits.js';

interface EntrantDraft {
  side: SideInput;
  /** The version that is being edited. A new one has none. */
  base?: SavedEntrant;
  /** Present once `base` has moved on under the user's edits: the parts that both changed. */
  clashes?: string[];
}

/** Makes a bot or a team, or edits one without undoing what was saved elsewhere meanwhile. */
export function EntrantForm({
  workshop,
  saved,
  model,
}: {
  workshop: Workshop;
  saved?: SavedEntrant;
  /** What a new one starts as a copy of. */
  model?: SavedEntrant;
}): VNode {
  const { game, editor } = workshop;
  const store = storeOf(game);
  const { noun, plural } = kindOf(game);
  const goOn = useOnward();
  const start = model
    ? { ...store.sideOf(model), name: `${model.name} copy` }
    : withPlaybook(game, editor.blank);
  const editing = useDraft<EntrantDraft>(saved?.id ?? 'new', () => ({
    side: saved ? store.sideOf(saved) : start,
    base: saved,
  }));
  const { side, base } = editing.draft;

  const catchUp = (latest: SavedEntrant, wasRefused = false): void =>
    editing.revise((old) => {
      const before = store.sideOf(old.base!);
      const { merged, clashes } = mergeEdits(before, old.side, store.sideOf(latest));
      const isNews = wasRefused || JSON.stringify(before) !== JSON.stringify(old.side);
      return { base: latest, side: merged, clashes: isNews ? clashes : undefined };
    });
  // A reload finds the draft again, and with it perhaps a later version.
  useLayoutEffect(() => {
    if (saved && base && saved.updatedAt !== base.updatedAt) catchUp(saved);
  }, []);

  const save = async (): Promise<void> => {
    try {
      await (base ? saveEdits(game, side, base) : saveByName(game, side));
      editing.forget();
      goOn(addressFor(game));
    } catch (error) {
      if (!base || !(error instanceof ScrimmageError)) throw error;
      if (error.code === 'NOT_FOUND') {
        editing.revise({ base: undefined, clashes: undefined });
        throw new Error(`This ${noun} was deleted elsewhere. Press Save to make it anew.`, {
          cause: error,
        });
      }
      if (error.code !== 'STALE_UPDATE') throw error;
      catchUp(await readSaved(plural, base.id), true);
    }
  };

  return (
    <Form
      onSubmit={save}
      submitLabel="Save"
      actions={
        <a class="button" href={addressFor(game)}>
          Cancel
        </a>
      }
    >
      {/* To undo across versions would take back the other's edits too. */}
      <EntrantFields key={base?.updatedAt} workshop={workshop} editing={editing} />
    </Form>
  );
}

function EntrantFields({
  workshop,
  editing,
}: {
  workshop: Workshop;
  editing: Draft<EntrantDraft>;
}): VNode {
  const { side, base, clashes } = editing.draft;
  const store = storeOf(workshop.game);
  const { change, undoButton } = useUndo(
    base?.updatedAt ?? 'new',
    side,
    editing.bind('side').onChange,
  );
  const fields = { value: side, onChange: change };
  return (
    <div class="card stack entrant-form">
      {base && clashes && (
        <EditedElsewhere
          workshop={workshop}
          theirs={store.sideOf(base)}
          clashes={clashes}
          onTake={change}
        />
      )}
      <SideEditor
        workshop={workshop}
        path={store.path}
        {...fields}
        before={
          <>
            <IdentityFields path="" {...fields} />
            <PlaybookField
              game={workshop.game}
              path=""
              value={side.playbook}
              onChange={(playbook) => change({ ...side, playbook })}
            />
            <ProgramField
              game={workshop.game}
              path=""
              isForSaving
              value={side.programId}
              onChange={(id) => change({ ...side, programId: id ?? null })}
            />
          </>
        }
      />
      <div class="row">{undoButton}</div>
    </div>
  );
}

interface EditedElsewhereProps {
  workshop: Workshop;
  theirs: SideInput;
  clashes: readonly string[];
  onTake: (side: SideInput) => void;
}

function EditedElsewhere({ workshop, theirs, clashes, onTake }: EditedElsewhereProps): VNode {
  const { game, editor, kit } = workshop;
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => note.current?.focus(), []);
  const parts = clashes.map(words).join(', ');
  return (
    <div ref={note} class="note stack" role="alert" tabIndex={-1}>
      <p>
        <strong>Not saved yet: this {kindOf(game).noun} was edited elsewhere meanwhile.</strong>{' '}
        {parts === ''
          ? 'The form has those changes and yours. Check it, and press Save.'
          : `Both changed ${parts}. The form has yours there, which Save would keep.`}
      </p>
      <p>
        It is saved as “<bdi>{theirs.name}</bdi>”{theirs.color && `, in ${theirs.color}`}:
      </p>
      <editor.Summary kit={kit} value={theirs} />
      <div class="row">
        <button type="button" onClick={() => onTake(theirs)}>
          Use the saved version
        </button>
      </div>
    </div>
  );
}
