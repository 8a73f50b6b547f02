import { Runs1798000000001 } from './1798000000001-runs.js';
import { TeamsAndCharacters1798000000002 } from './1798000000002-teams-and-characters.js';
import { BattleBots1798000000003 } from './1798000000003-battle-bots.js';
import { Access1798000000004 } from './1798000000004-access.js';
import { Webhooks1798000000005 } from './1798000000005-webhooks.js';
import { Ratings1798000000006 } from './1798000000006-ratings.js';

/** In order. One set serves SQLite and PostgreSQL. Add to it; never edit one that was released. */
export const MIGRATIONS = [
  Runs1798000000001,
  TeamsAndCharacters1798000000002,
  BattleBots1798000000003,
  Access1798000000004,
  Webhooks1798000000005,
  Ratings1798000000006,
];
