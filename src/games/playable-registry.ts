import { battleBotsRecruiter } from './battle-bots/recruiter.js';
import { battleBots } from './battle-bots/rules/index.js';
import { flagRecruiter } from './capture-the-flag/recruiter.js';
import { captureTheFlag } from './capture-the-flag/rules/index.js';
import type { PlayableGame } from './game-api.js';
import { rpgRecruiter } from './rpg/recruiter.js';
import { rpg } from './rpg/rules/index.js';
import { turboTagRecruiter } from './turbo-tag/recruiter.js';
import { turboTag } from './turbo-tag/rules/index.js';

/** Every game in the rules registry, for `scrimmage/engine`, which cannot load the API's. */
export const PLAYABLE_GAMES: readonly PlayableGame[] = [
  { engine: rpg, recruiter: rpgRecruiter },
  { engine: battleBots, recruiter: battleBotsRecruiter },
  { engine: captureTheFlag, recruiter: flagRecruiter },
  { engine: turboTag, recruiter: turboTagRecruiter },
];
