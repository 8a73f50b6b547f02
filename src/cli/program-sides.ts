// The teams and bots that program files play with.
import type { SideInput } from '../engine/game-shapes.js';
import type { Game } from '../engine/game.js';
import type { SideKey } from '../engine/side.js';
import { StartupError } from '../platform/config/startup-error.js';
import { parseJson, playbookFlag, type SheetFlags } from './play.js';

export type SideFlags = Partial<Record<SideKey | 'playbook' | 'against', string>> & SheetFlags;

const DEFAULT_TEAMS: Partial<Record<string, object>> = {
  rpg: { members: [{ class: 'FIGHTER' }, { class: 'FIGHTER' }, { class: 'MAGE' }] },
  captureTheFlag: { size: 6 },
  turboTag: { size: 5 },
};

/** A side that is left out is like the other, so that only the programs differ. */
export async function readSides(game: Game, flags: SideFlags): Promise<Record<SideKey, object>> {
  const home = await readSide(game, 'home', flags);
  const away = await readSide(game, 'away', flags);
  const { name: _name, color: _color, ...alike } = home ?? away ?? defaultSide(game);
  const both = playbookFlag(game, '--playbook', flags.playbook);
  const opponent = playbookFlag(game, '--against', flags.against);
  return {
    home: { ...(home ?? alike), ...both },
    away: { ...(away ?? alike), ...both, ...opponent },
  };
}

function defaultSide({ id, recruiter }: Game): SideInput {
  return DEFAULT_TEAMS[id] ?? (recruiter.needsRoster ? { random: true } : {});
}

async function readSide(game: Game, key: SideKey, flags: SideFlags): Promise<SideInput | null> {
  const given = flags[key];
  if (given === undefined) return null;
  if (given.trimStart().startsWith('{')) {
    const side = parseJson(`--${key}`, given) as SideInput;
    if (!side.program && !side.programId) return side;
    throw new StartupError(`--${key} gives only the team or bot. Give its program as a file.`);
  }
  // Only a team file needs the server's services, which are slow to load.
  const { charset, ignoreColumns } = flags;
  return (await import('./play-teams.js')).sideInFile(given, game, { charset, ignoreColumns });
}
