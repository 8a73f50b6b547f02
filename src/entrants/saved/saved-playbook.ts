// The playbook that a saved bot or team is played by.
import type { Game, PlaybookName } from '../../engine/game.js';
import { choice } from '../../engine/input/fields.js';
import {
  DEFAULT_PLAYBOOK,
  PLAYBOOK_NAMES,
  playedBy,
  requirePlaybook,
} from '../../engine/playbooks.js';

const MEANING = 'The built-in play, beneath any program.';

export const FIRST_PLAYBOOK = {
  playbook: choice(MEANING, PLAYBOOK_NAMES, { default: DEFAULT_PLAYBOOK }),
};
export const NEW_PLAYBOOK = {
  playbook: choice(`${MEANING} Null goes back to CLASSIC.`, PLAYBOOK_NAMES, { clearable: true }),
};

type Holder = Partial<Record<'playbook', PlaybookName | null>>;

/** Its column after an edit, which is null for CLASSIC. */
export function playbookAfter(
  game: Game,
  input: Holder,
  current: Holder | null,
): PlaybookName | null {
  const { playbook = current?.playbook } = input;
  return playedBy({ playbook: requirePlaybook(game, playbook ?? undefined) }).playbook ?? null;
}
