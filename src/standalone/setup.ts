import type { Game, MatchConfig } from '../engine/game.js';
import type { Programs } from '../engine/programs/commands.js';
import { programsIn, type Language, type Sources } from '../engine/programs/program.js';
import type { Sandbox } from '../engine/programs/sandbox.js';
import { findGame } from '../games/registry.js';
import { loadSandbox } from '../sandbox/load.js';

/** All that decides a match. `setUpMatch` makes one; a replay, or a match from the API, is one too. */
export interface MatchSetup {
  game: string;
  rulesVersion: number;
  seed: string;
  /** Both sides and the rules, spelt out. It is taken on trust, so do not write or change one. */
  config: object;
  /** The code of the programs that `config` names. No replay holds it. */
  sources?: Sources;
}

/** Play is synchronous, so `setUpMatch` loads the interpreters beforehand. */
const loaded = new Map<Language, Sandbox>();
const sandbox: Sandbox = {
  check: (code) => loaded.get(code.language)!.check(code),
  start: (start) => loaded.get(start.code.language)!.start(start),
};

export async function loadInterpreters(sources: Sources): Promise<void> {
  for (const { language } of Object.values(sources)) {
    loaded.set(language, await loadSandbox([language]));
  }
}

export function programsOf({ config, sources = {} }: MatchSetup): Programs {
  const named = programsIn(config as MatchConfig);
  if (named.every(({ hash, language }) => sources[hash] && loaded.has(language))) {
    return { sandbox, sources };
  }
  throw new RangeError(
    'The setup names a program that is not loaded. Await setUpMatch with its source, in this thread. A replay needs none to play back or verify.',
  );
}

export function rulesOf({ game: id, rulesVersion, seed }: MatchSetup): Game {
  const game = findGame(id);
  if (!game) throw new RangeError('The setup names no game of this engine. Await setUpMatch.');
  // Every number would give the same match.
  if (typeof seed !== 'string') throw new TypeError("A setup's seed must be text.");
  if (game.rulesVersion === rulesVersion) return game;
  throw new RangeError(
    `The setup is for version ${rulesVersion} of the ${id} rules, and this is version ${game.rulesVersion}.`,
  );
}
