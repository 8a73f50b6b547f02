import { readFileSync } from 'node:fs';
import type { MatchConfig } from '../../src/engine/game.js';
import { hashOfProgram, type ProgramCode } from '../../src/engine/programs/program.js';
import { sideKey, SIDES, type Side } from '../../src/engine/side.js';
import { loadPrograms } from '../../src/sandbox/load.js';

const example = (name: string) =>
  readFileSync(new URL(`../../examples/programs/${name}`, import.meta.url), 'utf8');

export const FIVE_ROLES = {
  javascript: { language: 'javascript', source: example('five-roles.js') },
  python: { language: 'python', source: example('five-roles.py') },
} as const;

/** The config with these programs on its sides, and the real sandbox that plays them. */
export async function withPrograms<Config extends MatchConfig>(
  plain: Config,
  codes: Partial<Record<Side, ProgramCode>>,
) {
  const config = { ...plain };
  const sources: Record<string, ProgramCode> = {};
  for (const side of SIDES) {
    const code = codes[side];
    if (!code) continue;
    const program = {
      name: 'Mine',
      revision: null,
      language: code.language,
      hash: hashOfProgram(code),
    };
    config[sideKey(side)] = { ...plain[sideKey(side)], program };
    sources[program.hash] = code;
  }
  return { config, programs: await loadPrograms(sources) };
}
