// The way in. An interpreter is loaded when its language is first asked for, and then kept.
import type { Programs } from '../engine/programs/commands.js';
import type { Language, Sources } from '../engine/programs/program.js';
import type { Sandbox } from '../engine/programs/sandbox.js';
import type { Interpreter } from './core/interpreter.js';
import { ProgramInPlay } from './core/program-in-play.js';
import { Runner } from './core/runner.js';

const LOADERS: Record<Language, () => Promise<Interpreter>> = {
  javascript: async () => (await import('./javascript/javascript.js')).loadJavaScript(),
  typescript: async () => (await import('./javascript/typescript.js')).loadTypeScript(),
  python: async () => (await import('./python/python.js')).loadPython(),
};

const loading = new Map<Language, Promise<Runner>>();

function loadRunner(language: Language): Promise<Runner> {
  let runner = loading.get(language);
  if (!runner) {
    runner = LOADERS[language]().then((interpreter) => new Runner(interpreter));
    loading.set(language, runner);
    // A browser may fetch it on a second try.
    runner.catch(() => loading.delete(language));
  }
  return runner;
}

/** A sandbox for programs in these languages. */
export async function loadSandbox(languages: Iterable<Language>): Promise<Sandbox> {
  const runners = new Map<Language, Runner>();
  for (const language of languages) runners.set(language, await loadRunner(language));
  const runnerOf = (language: Language): Runner => {
    const runner = runners.get(language);
    if (!runner) throw new Error(`The sandbox was not loaded for ${language}.`);
    return runner;
  };
  return {
    check: ({ language, source }) => runnerOf(language).check(source),
    start: (start) => new ProgramInPlay(runnerOf(start.code.language), start),
  };
}

/** What a match needs to run these sources. For none, nothing is loaded. */
export async function loadPrograms(sources: Sources): Promise<Programs | undefined> {
  const languages = Object.values(sources).map(({ language }) => language);
  return languages.length === 0 ? undefined : { sandbox: await loadSandbox(languages), sources };
}
