import { boolean, choice, id, integer, json, number, object } from '../engine/input/fields.js';
import { LANGUAGES, type FuelBudget, type Language } from '../engine/programs/program.js';
import { ProgramFailure, type Protocol, type RunningProgram } from '../engine/programs/sandbox.js';
import { POINT } from '../engine/programs/seam.js';
import { loadSandbox } from './load.js';

export const sandbox = await loadSandbox(LANGUAGES);

const PLAYER = {
  id: id(''),
  x: number(''),
  y: number(''),
  isFree: boolean(''),
  mood: choice('', ['CALM', 'CROSS']),
  stamina: number('', { optional: true }),
  friends: id('', { list: true }),
};

export const PROTOCOL: Protocol = {
  sight: {
    tick: integer(''),
    rules: json(''),
    players: object('', { fields: PLAYER }, { list: true }),
    flag: object('', POINT, { optional: true }),
  },
  fixed: ['rules'],
  order: { moveTo: object('', POINT), sprint: boolean(''), follow: id('') },
  isPerPlayer: true,
};

export const SIGHT = {
  tick: 1,
  rules: { width: 800, drag: 0.1, names: ['é😀', null, { on: true }] },
  players: [
    { id: 'a', x: 1.5, y: 2, isFree: true, mood: 'CALM', stamina: null, friends: ['b'] },
    { id: 'b', x: 3, y: -4, isFree: false, mood: 'CROSS', stamina: 0.25, friends: [] },
  ],
  flag: null,
};

export interface Options extends Partial<FuelBudget> {
  seed?: number;
}

export function start(language: Language, source: string, options: Options = {}): RunningProgram {
  const { seed = 0, decisionFuel = 5_000_000, matchFuel = 2_000_000_000 } = options;
  const randomSeed = new Uint8Array(32).fill(seed);
  const code = { language, source };
  return sandbox.start({ code, protocol: PROTOCOL, randomSeed, decisionFuel, matchFuel });
}

export interface Played {
  answers: unknown[];
  failure: ProgramFailure | null;
  output: string;
  dropped: string;
  fuel: number;
}

/** Shows a program each sight in turn, until it fails. */
export function play(
  language: Language,
  source: string,
  { sights = [SIGHT], ...options }: Options & { sights?: object[] } = {},
): Played {
  const program = start(language, source, options);
  const answers = [];
  let failure = null;
  try {
    for (const sight of sights) answers.push(program.decide(sight));
  } catch (error) {
    if (!(error instanceof ProgramFailure)) throw error;
    failure = error;
  }
  const { text: output, dropped } = program.takeOutput();
  const played = { answers, failure, output, dropped, fuel: program.fuel };
  program.end();
  return played;
}

/** A program whose `decide` has these lines, from line 2. */
export function deciding(language: Language, ...lines: string[]): string {
  if (language === 'python') return ['def decide(sight):', ...lines].join('\n  ');
  const parameter = language === 'typescript' ? 'sight: any' : 'sight';
  return [`function decide(${parameter}) {`, ...lines, '}'].join('\n');
}

/** Of a pair, the one for the language: TypeScript takes JavaScript's. */
export function inLanguage<Item>(language: Language, javascript: Item, python: Item): Item {
  return language === 'python' ? python : javascript;
}
