import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { api, unwrap } from '../../api/api.js';
import { linkToken } from '../../api/credentials.js';
import type { SavedEntrant } from '../../api/saved-entrants.js';
import { TextField } from '../../components/fields.js';
import { Form } from '../../components/form.js';
import { GAMES, type GameId } from '../../games/games.js';

export type Save = (name: string) => Promise<SavedEntrant>;

export function saveEntrant(game: GameId, entrant: object): Save {
  return (name) =>
    GAMES[game].entrant === 'bot'
      ? unwrap(api.POST('/v1/bots', { body: { ...entrant, name } }))
      : unwrap(api.POST('/v1/teams', { body: { name, game: { [game]: entrant } } }));
}

interface SaveButtonProps {
  game: GameId;
  /** The name to suggest. */
  name: string;
  save: Save;
  children: ComponentChildren;
}

/** Asks for a name, saves a build under it, and then links to what was saved. */
export function SaveButton({ game, name, save, children }: SaveButtonProps): VNode | null {
  const [typed, setTyped] = useState<string>();
  const [saved, setSaved] = useState<SavedEntrant>();
  const dialog = useRef<HTMLDialogElement>(null);
  const link = useRef<HTMLAnchorElement>(null);
  const isAsking = typed !== undefined;
  useEffect(() => dialog.current?.showModal(), [isAsking]);
  useEffect(() => link.current?.focus(), [saved]);
  if (linkToken() !== null) return null;

  const { entrant } = GAMES[game];
  if (saved) {
    return (
      <a ref={link} href={`/${entrant}s/${saved.id}`}>
        Saved: open the {entrant}
      </a>
    );
  }
  const cancel = (
    <button type="button" onClick={() => dialog.current?.close()}>
      Cancel
    </button>
  );
  return (
    <>
      <button type="button" onClick={() => setTyped(name)}>
        {children}
      </button>
      {isAsking && (
        <dialog
          ref={dialog}
          class="card save-dialog"
          aria-label={`Save as a ${entrant}`}
          onClose={() => setTyped(undefined)}
        >
          <Form onSubmit={() => save(typed).then(setSaved)} submitLabel="Save" actions={cancel}>
            <h2>Save as a {entrant}</h2>
            <TextField path="name" label="Name" value={typed} onChange={setTyped} />
          </Form>
        </dialog>
      )}
    </>
  );
}
