import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { api, unwrap } from '../api/api.js';
import type { GameId } from '../api/catalogue.js';
import { belongsTo, ownId } from '../api/ownership.js';
import { hasCode, listPrograms, readProgram, type Code, type Program } from '../api/programs.js';
import { unlessEdited } from '../api/saved-entrants.js';
import { keep, useStoredDraft, type Draft } from '../components/draft.js';
import { useOnward } from '../components/navigation.js';
import {
  blankDraft,
  caughtUp,
  codeIn,
  draftName,
  hasUnsavedWork,
  withCode,
  type ProgramDraft,
  type Starters,
} from './program-draft.js';

export interface OpenProgram extends Draft<ProgramDraft> {
  code: Code;
  /** Puts other code in the editor. */
  restore: (code: Code) => void;
  save: () => Promise<void>;
  /** Once it is saved, goes on to the address for its id. */
  saveAndLeave: (addressOf: (id: string) => string) => Promise<void>;
  remove: () => Promise<void>;
}

interface Opened {
  game: GameId;
  starters: Starters;
  /** The address's. With it but without `saved`, the program has been deleted. */
  id?: string;
  saved?: Program;
}

/** Edits a program without losing what is typed, or undoing what was saved elsewhere meanwhile. */
export function useProgram({ game, starters, id, saved }: Opened): OpenProgram {
  const goOn = useOnward();
  const editing = useStoredDraft(draftName(id ?? game), () => blankDraft(game, saved));
  const { draft, revise, forget } = editing;
  const code = codeIn(draft, starters);
  // Typing goes on while a request is under way.
  const latest = useRef(draft);
  latest.current = draft;
  useLeavingGuard(hasUnsavedWork(draft));

  useLayoutEffect(() => {
    if (!draft.base || draft.base.updatedAt === saved?.updatedAt) return;
    revise((old) => (saved ? caughtUp(old, saved, starters) : ORPHANED));
  }, []);

  const create = async (name: string): Promise<string> => {
    const base = await unwrap(api.POST('/v1/programs', { body: { name, game, ...code } }));
    const sources = { [code.language]: code.source, ...latest.current.sources };
    keep(draftName(base.id), { ...latest.current, base, sources });
    forget();
    return base.id;
  };
  /** Gives no id if the program was changed or deleted elsewhere. */
  const update = async (name: string, base: Program): Promise<string | undefined> => {
    try {
      const request = { params: unlessEdited(base), body: { name, ...code } };
      const updated = await unwrap(api.PATCH('/v1/programs/{id}', request));
      revise((old) => ({
        base: updated,
        sources: { [code.language]: code.source, ...old.sources },
        clashes: undefined,
      }));
      return base.id;
    } catch (error) {
      if (hasCode(error, 'STALE_UPDATE')) {
        const theirs = await readProgram(base.id);
        revise((old) => caughtUp(old, theirs, starters));
      } else if (hasCode(error, 'NOT_FOUND')) revise(ORPHANED);
      else throw error;
      return undefined;
    }
  };
  const store = async (): Promise<string | undefined> => {
    const name = await freeName(draft);
    return draft.base ? update(name, draft.base) : create(name);
  };
  return {
    ...editing,
    code,
    restore: (other) => revise((old) => withCode(old, other, starters)),
    async save() {
      const savedId = await store();
      if (!draft.base) goOn(`/programs/${savedId!}`, true);
    },
    async saveAndLeave(addressOf) {
      const savedId = draft.base && !hasUnsavedWork(draft) ? draft.base.id : await store();
      if (savedId !== undefined) goOn(addressOf(savedId), !draft.base);
    },
    async remove() {
      const { id: savedId, name } = draft.base!;
      if (!confirm(`Delete ${name}, with all its revisions? Its matches stay.`)) return;
      await unwrap(api.DELETE('/v1/programs/{id}', { params: { path: { id: savedId } } }));
      forget();
      goOn(`/programs?game=${game}`, true);
    },
  };
}

const ORPHANED = { base: undefined, clashes: undefined };

/** The API allows namesakes, but no list could tell them apart. */
async function freeName({ game, name: typed, base }: ProgramDraft): Promise<string> {
  const name = typed.trim();
  if (name === '') throw new Error('Give the program a name, and save again.');
  const others = name === base?.name ? [] : await listPrograms(game);
  const owner = base ? base.ownerId : ownId();
  if (others.some((one) => one.name === name && one.id !== base?.id && belongsTo(one, owner))) {
    throw new Error(`A program called “${name}” is already saved. Choose another name.`);
  }
  return name;
}

/** A draft lasts only as long as its tab, so the browser asks before that is closed. */
function useLeavingGuard(isNeeded: boolean): void {
  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    if (isNeeded) addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [isNeeded]);
}
