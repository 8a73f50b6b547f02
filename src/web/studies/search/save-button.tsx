import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Schemas } from '../../api/api.js';
import type { GameId } from '../../api/catalogue.js';
import { linkToken } from '../../api/credentials.js';
import { ownId, servesOwner } from '../../api/ownership.js';
import { listPrograms } from '../../api/programs.js';
import type { SavedEntrant } from '../../api/saved-entrants.js';
import type { SideInput } from '../../api/sides.js';
import { TextField } from '../../components/fields.js';
import { Form } from '../../components/form.js';
import { entryOf } from '../../games/games.js';
import { withoutProgram } from '../../workshop/program-choice.js';
import { saveByName } from '../../workshop/save-by-name.js';

export type Save = (name: string) => Promise<SavedEntrant>;

interface SaveButtonProps {
  game: GameId;
  build: Pick<Schemas['ScoredEntrant'], 'name' | 'entrant'>;
  /** In place of the game's usual way. */
  save?: Save;
  children: ComponentChildren;
}

/** A result names a program, but a saved bot or team needs its id. */
async function findProgram(game: GameId, { program }: SideInput): Promise<string | undefined> {
  if (!program) return undefined;
  const saved = (await listPrograms(game)).filter((one) => servesOwner(one, ownId()));
  const found =
    saved.find(({ hash }) => hash === program.hash) ??
    saved.find(({ name }) => program.revision && name === program.name);
  if (found) return found.id;
  throw new Error('Its program is not among the saved ones. Save that first.');
}

/** Asks for a name, saves a build under it, and then links to what was saved. */
export function SaveButton({ game, build, save, children }: SaveButtonProps): VNode | null {
  const [typed, setTyped] = useState<string>();
  const [saved, setSaved] = useState<SavedEntrant>();
  const dialog = useRef<HTMLDialogElement>(null);
  const link = useRef<HTMLAnchorElement>(null);
  const isAsking = typed !== undefined;
  useEffect(() => dialog.current?.showModal(), [isAsking]);
  useEffect(() => link.current?.focus(), [saved]);
  const { entrant, editor } = entryOf(game);
  const { store } = editor;
  if (linkToken() !== null || !store) return null;

  if (saved) {
    return (
      <a ref={link} href={`/${entrant}s/${saved.id}`}>
        Saved: open the {entrant}
      </a>
    );
  }
  const saveAs: Save = async (name) => {
    const programId = await findProgram(game, build.entrant);
    return saveByName(game, { ...withoutProgram(build.entrant), name, programId }, save);
  };
  const cancel = (
    <button type="button" onClick={() => dialog.current?.close()}>
      Cancel
    </button>
  );
  return (
    <>
      <button type="button" onClick={() => setTyped(build.name)}>
        {children}
      </button>
      {isAsking && (
        <dialog
          ref={dialog}
          class="card save-dialog"
          aria-label={`Save as a ${entrant}`}
          onClose={() => setTyped(undefined)}
        >
          <Form onSubmit={() => saveAs(typed).then(setSaved)} submitLabel="Save" actions={cancel}>
            <h2>Save as a {entrant}</h2>
            <TextField path="name" label="Name" value={typed} onChange={setTyped} />
          </Form>
        </dialog>
      )}
    </>
  );
}
