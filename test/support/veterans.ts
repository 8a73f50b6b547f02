import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Game, MatchConfig, Outcome, PlaybookName } from '../../src/engine/game.js';
import { recordMatch } from '../../src/engine/log/recorder.js';
import { playedBy } from '../../src/engine/playbooks.js';
import { GAMES } from '../../src/games/registry.js';
import { withPrograms } from './programmed.js';

const SCRIPT = fileURLToPath(new URL('../../scripts/playbook-programs.js', import.meta.url));
const CUT_SHORT: Outcome = { winner: null, reason: 'TIME_LIMIT' };

export const GAMES_WITH_VETERAN = GAMES.filter(({ playbooks }) => playbooks?.VETERAN);

/** Each VETERAN as the source of a program. Vite does not load under jest, so a process bundles them. */
export async function bundleVeterans(): Promise<Map<Game, string>> {
  const folder = await mkdtemp(join(tmpdir(), 'scrimmage-veterans-'));
  try {
    await promisify(execFile)(process.execPath, [SCRIPT, folder]);
    const sources = new Map<Game, string>();
    for (const game of GAMES_WITH_VETERAN) {
      const name = game.id.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
      sources.set(game, await readFile(join(folder, `${name}.js`), 'utf8'));
    }
    return sources;
  } finally {
    await rm(folder, { recursive: true });
  }
}

export function withPlaybooks(
  config: MatchConfig,
  home: PlaybookName,
  away: PlaybookName = home,
): MatchConfig {
  const side = ({ playbook: _own, ...lineup }: MatchConfig['home'], playbook: PlaybookName) => ({
    ...lineup,
    ...playedBy({ playbook }),
  });
  return { ...config, home: side(config.home, home), away: side(config.away, away) };
}

/** The game, for one match that is over after so many ticks at most. */
export function cutShort(game: Game, ticks: number): Game {
  let played = 0;
  return {
    ...game,
    step(...turn) {
      game.step(...turn);
      played++;
    },
    outcome: (state) => game.outcome(state) ?? (played >= ticks ? CUT_SHORT : null),
  };
}

/** The program plays both sides over CLASSIC, so an order that it left out would show. */
export async function expectToPlayAsVeteran(
  game: Game,
  plain: MatchConfig,
  source: string,
  ticks = Infinity,
): Promise<void> {
  const seed = 'bundled';
  const code = { language: 'javascript', source } as const;
  const classic = withPlaybooks(plain, 'CLASSIC');
  const { config, programs } = await withPrograms(classic, { HOME: code, AWAY: code });
  const bundled = recordMatch(cutShort(game, ticks), config, seed, { programs });
  const builtIn = recordMatch(cutShort(game, ticks), withPlaybooks(plain, 'VETERAN'), seed);

  expect(bundled.programLogs).toMatchObject({ HOME: { error: null }, AWAY: { error: null } });
  expect(bundled.result.logHash).toBe(builtIn.result.logHash);
}
