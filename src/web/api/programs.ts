import { allItems, api, LARGEST_PAGE, ScrimmageError, unwrap, type Schemas } from './api.js';
import type { GameId } from './catalogue.js';
import { readableOnly } from './ownership.js';

export type Program = Schemas['Program'];
export type ListedProgram = Schemas['ProgramSummary'];
export type ProgramReference = Schemas['ProgramReference'];
export type Language = 'javascript' | 'typescript' | 'python';

export interface Code {
  language: Language;
  source: string;
}

export const LANGUAGE_NAMES: Record<Language, string> = {
  javascript: 'JavaScript',
  typescript: 'TypeScript',
  python: 'Python',
};

/** The rules that matter only in a match with a program. */
export const FUEL_RULES = ['decisionFuel', 'matchFuel'];

export function takesPrograms({ rules }: Schemas['Game']): boolean {
  return rules.some(({ name }) => FUEL_RULES.includes(name));
}

export function listPrograms(game: GameId, signal?: AbortSignal): Promise<ListedProgram[]> {
  return allItems((after) =>
    api.GET('/v1/programs', {
      params: { query: { ...readableOnly(), game, first: LARGEST_PAGE, after } },
      signal,
    }),
  );
}

/** Newest first. */
export function listRevisions(
  id: string,
  signal: AbortSignal,
): Promise<Schemas['ProgramRevisionSummary'][]> {
  return allItems((after) =>
    api.GET('/v1/programs/{id}/revisions', {
      params: { path: { id }, query: { first: LARGEST_PAGE, after } },
      signal,
    }),
  );
}

/** Left out, the revision is the latest. */
export function readProgram(id: string, revision?: number, signal?: AbortSignal): Promise<Program> {
  return unwrap(
    api.GET('/v1/programs/{id}', { params: { path: { id }, query: { revision } }, signal }),
  );
}

export function codeOf({ language, source }: Program): Code {
  return { language: language as Language, source: source ?? '' };
}

export function isSameCode(one: Code, other: Code): boolean {
  return one.language === other.language && one.source === other.source;
}

export function languageName(language: string): string {
  return language in LANGUAGE_NAMES ? LANGUAGE_NAMES[language as Language] : language;
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ScrimmageError && error.code === code;
}
