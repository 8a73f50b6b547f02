import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Game } from '../engine/game.js';
import { programGuide } from '../engine/programs/guide.js';
import { LANGUAGES, type Language } from '../engine/programs/program.js';
import { StartupError } from '../platform/config/startup-error.js';
import { readText, writeText } from './files.js';
import { EXTENSIONS, gameForPrograms, languageOf } from './program-file.js';

const MAX_TYPES_BYTES = 1024 * 1024;

export interface InitOptions {
  language?: string;
  force?: boolean;
}

interface Starter {
  source: string;
  types: string;
  typesFile: string;
}

/** It writes both files or, if either would replace another, neither. */
export async function initProgram(
  gameName: string,
  givenPath: string | undefined,
  options: InitOptions,
): Promise<void> {
  const game = gameForPrograms(gameName);
  const asked = options.language === undefined ? undefined : readLanguage(options.language);
  const path = givenPath ?? `program${EXTENSIONS[asked ?? 'javascript'][0]!}`;
  const language = languageOf(path);
  if (asked !== undefined && asked !== language) {
    throw new StartupError(`${path} names a ${language} file, but --language is ${asked}.`);
  }
  const { source, types, typesFile } = starterOf(game, language);
  const typesPath = join(dirname(path), typesFile);

  if (!options.force) {
    // The programs of one game share their types.
    const areTypesInTheWay =
      existsSync(typesPath) && (await readText(typesPath, MAX_TYPES_BYTES)) !== types;
    const taken = existsSync(path) ? path : areTypesInTheWay && typesPath;
    if (taken) throw new StartupError(`${taken} already exists. To replace it, add --force.`);
  }
  await writeText(path, source);
  await writeText(typesPath, types);
  console.log(`Wrote ${path}, and its types in ${typesPath}.`);
  console.error(`To play it: scrimmage program play ${game.id} ${path}`);
}

function readLanguage(name: string): Language {
  const wanted = name.toLowerCase();
  const language = LANGUAGES.find(
    (one) => one === wanted || EXTENSIONS[one].includes(`.${wanted}`),
  );
  if (language) return language;
  throw new StartupError(`--language must be one of ${LANGUAGES.join(', ')}.`);
}

/** The starter names its types in a way that only an editor follows: a program imports nothing. */
function starterOf(game: Game, language: Language): Starter {
  const { starters, types } = programGuide(game);
  const module = `${game.id.replace(/[A-Z]/g, '_$&').toLowerCase()}_types`;
  if (language === 'python') {
    const head = `TYPE_CHECKING = False  # Only your editor reads the types.\nif TYPE_CHECKING:\n    from ${module} import Orders, Sight\n\n`;
    const typed = starters.python.replace(
      'def decide(sight):',
      'def decide(sight: "Sight") -> "Orders":',
    );
    return { source: head + typed, types: types.python, typesFile: `${module}.pyi` };
  }
  const typesFile = `${module}.d.ts`;
  const typed =
    language === 'typescript'
      ? starters.typescript
      : starters.javascript.replace(
          /^function decide\(/m,
          '/** @type {(sight: Sight) => Orders} */\n$&',
        );
  return {
    source: `/// <reference path="./${typesFile}" />\n\n${typed}`,
    types: types.typescript,
    typesFile,
  };
}
