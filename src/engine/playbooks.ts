// The built-in ways to play, and how a side chooses one.
import type { Game, MatchConfig, PlaybookName, PlayedBy } from './game.js';
import { choice } from './input/fields.js';
import { InvalidInput } from './input/invalid-input.js';

export const DEFAULT_PLAYBOOK = 'CLASSIC';

/** What each is in any game. A game's `catalogue.playbooks` can say more. */
export const PLAYBOOKS: Record<PlaybookName, { description: string }> = {
  CLASSIC: { description: 'Simple play, and the quickest to simulate.' },
  VETERAN: { description: 'Stronger play, from only what a program may see and order.' },
};

export const PLAYBOOK_NAMES = Object.keys(PLAYBOOKS) as PlaybookName[];

/** For a view of a side or of a saved entrant. */
export const PLAYBOOK = {
  playbook: choice('The built-in play, beneath any program.', PLAYBOOK_NAMES),
};

export function playbooksOf({ playbooks }: Game): PlaybookName[] {
  return PLAYBOOK_NAMES.filter((name) => name === DEFAULT_PLAYBOOK || playbooks?.[name]);
}

/** Refuses one that the game lacks, as the fault of the field `playbook`. */
export function requirePlaybook(game: Game, name: PlaybookName = DEFAULT_PLAYBOOK): PlaybookName {
  const known = playbooksOf(game);
  if (known.includes(name)) return name;
  throw InvalidInput.at(
    'playbook',
    `${game.title} has no playbook ${name}. It has ${known.join(', ')}.`,
  );
}

/** To spread into a lineup or a side. It leaves out CLASSIC, so older configs read the same. */
export function playedBy({
  playbook,
  program,
}: {
  [Key in keyof PlayedBy]?: PlayedBy[Key] | null;
}): PlayedBy {
  return {
    ...(playbook && playbook !== DEFAULT_PLAYBOOK && { playbook }),
    ...(program && { program }),
  };
}

/** What a tick costs, as a multiple of one between CLASSICs. Another playbook may add as much again. */
export function tickCostOf({ home, away }: MatchConfig): number {
  return 1 + [home, away].filter(({ playbook }) => playbook !== undefined).length;
}
