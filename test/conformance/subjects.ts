import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Game, MatchConfig } from '../../src/engine/game.js';
import { GAMES } from '../../src/games/registry.js';
import { toyGame } from './toy-game.js';
import { toySamples } from './toy-samples.js';

export interface Subject {
  game: Game;
  /** Named configs that between them reach every rule of the game. */
  samples: Record<string, MatchConfig>;
}

const GAMES_FOLDER = new URL('../../src/games/', import.meta.url);

/** Every registered game with its samples, and the toy game. */
export async function findSubjects(): Promise<Subject[]> {
  const subjects: Subject[] = [];
  for (const game of GAMES) subjects.push({ game, samples: await findSamples(game) });
  return [...subjects, { game: toyGame, samples: toySamples }];
}

/** The folder that exports the game holds its samples, as an export whose name ends in Samples. */
async function findSamples(game: Game): Promise<Subject['samples']> {
  const files = readdirSync(GAMES_FOLDER, { recursive: true, encoding: 'utf8' });
  for (const file of files) {
    const folder = /^([^\\/]+)[\\/]rules[\\/]samples\.fixture\.ts$/.exec(file)?.[1];
    if (!folder || !Object.values(await load(`${folder}/game.ts`)).includes(game)) continue;
    const exports = Object.entries(await load(`${folder}/rules/samples.fixture.ts`));
    return (exports.find(([name]) => name.endsWith('Samples'))?.[1] ?? {}) as Subject['samples'];
  }
  return {};
}

function load(path: string): Promise<object> {
  return import(fileURLToPath(new URL(path, GAMES_FOLDER)));
}
