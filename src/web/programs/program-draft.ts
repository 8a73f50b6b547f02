// A program as it is being written. No step here drops anything that was typed.
import type { GameId } from '../api/catalogue.js';
import { codeOf, isSameCode, type Code, type Language, type Program } from '../api/programs.js';
import { mergeEdits } from '../build/saved/merge-edits.js';
import { FIRST_TRIALS, type Trials } from './trials/trial.js';

export type Starters = Record<Language, string>;

export interface ProgramDraft {
  game: GameId;
  name: string;
  language: Language;
  /** What stands in the editor for each language that has been typed in. */
  sources: Partial<Record<Language, string>>;
  /** The version that is being edited. A new program has none. */
  base?: Program;
  /** Present once `base` has moved on under the user's edits: the parts that both changed. */
  clashes?: string[];
  /** Unsaved code that other code took the place of, newest first. */
  setAside: (Code & { at: string })[];
  trials: Trials;
}

const SET_ASIDE_KEPT = 20;

/** Where the draft of a saved program, or of a game's new one, is stored. */
export function draftName(idOrGame: string): string {
  return `scrimmage.program.1 ${idOrGame}`;
}

export function blankDraft(game: GameId, base?: Program): ProgramDraft {
  const language = base ? codeOf(base).language : 'javascript';
  const sources = base ? { [language]: codeOf(base).source } : {};
  const name = base?.name ?? '';
  return { game, name, language, sources, base, setAside: [], trials: FIRST_TRIALS };
}

export function codeIn({ language, sources }: ProgramDraft, starters: Starters): Code {
  return { language, source: sources[language] ?? starters[language] };
}

export function hasUnsavedWork({ base, name, language, sources }: ProgramDraft): boolean {
  if (!base) return Object.keys(sources).length > 0;
  return (
    name.trim() !== base.name || language !== base.language || sources[language] !== base.source
  );
}

/** Each language keeps its own text. JavaScript is TypeScript too, so it is carried over. */
export function inLanguage(draft: ProgramDraft, language: Language): ProgramDraft {
  const { javascript } = draft.sources;
  const isCarried = draft.language === 'javascript' && language === 'typescript' && javascript;
  const sources = isCarried ? { typescript: javascript, ...draft.sources } : draft.sources;
  return { ...draft, language, sources };
}

/** Puts other code in the editor, and sets aside any unsaved text that it replaces. */
export function withCode(draft: ProgramDraft, code: Code, starters: Starters): ProgramDraft {
  const { language, source } = code;
  const replaced = codeIn({ ...draft, language }, starters);
  const elsewhere = [
    code,
    { language, source: starters[language] },
    ...(draft.base ? [codeOf(draft.base)] : []),
    ...draft.setAside,
  ];
  const setAside = elsewhere.some((kept) => isSameCode(kept, replaced))
    ? draft.setAside
    : [{ ...replaced, at: new Date().toISOString() }, ...draft.setAside].slice(0, SET_ASIDE_KEPT);
  return { ...draft, language, sources: { ...draft.sources, [language]: source }, setAside };
}

/** Takes in what was saved elsewhere. Where both changed the code, the editor keeps the user's. */
export function caughtUp(draft: ProgramDraft, latest: Program, starters: Starters): ProgramDraft {
  const partsOf = (program: Program): { name: string; code: Code } => ({
    name: program.name,
    code: codeOf(program),
  });
  const mine = { name: draft.name, code: codeIn(draft, starters) };
  const { merged, clashes } = mergeEdits(partsOf(draft.base!), mine, partsOf(latest));
  const next = { ...withCode(draft, merged.code, starters), name: merged.name, base: latest };
  return { ...next, clashes: hasUnsavedWork(next) ? clashes : undefined };
}
