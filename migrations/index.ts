import { Runs1798000000001 } from './1798000000001-runs.js';
import { TeamsAndCharacters1798000000002 } from './1798000000002-teams-and-characters.js';
import { BattleBots1798000000003 } from './1798000000003-battle-bots.js';
import { Access1798000000004 } from './1798000000004-access.js';
import { Webhooks1798000000005 } from './1798000000005-webhooks.js';
import { Ratings1798000000006 } from './1798000000006-ratings.js';
import { RatedSides1798000000007 } from './1798000000007-rated-sides.js';
import { KeyRightsAndWebhookPace1798000000008 } from './1798000000008-key-rights-and-webhook-pace.js';
import { RunNames1798000000009 } from './1798000000009-run-names.js';
import { IdOrder1798000000010 } from './1798000000010-id-order.js';
import { Programs1798000000011 } from './1798000000011-programs.js';
import { Users1798000000012 } from './1798000000012-users.js';
import { Leagues1798000000013 } from './1798000000013-leagues.js';
import { Ladders1798000000014 } from './1798000000014-ladders.js';
import { RunNotices1798000000015 } from './1798000000015-run-notices.js';
import { Playbooks1798000000016 } from './1798000000016-playbooks.js';
import { Abilities1798000000017 } from './1798000000017-abilities.js';

/** In order. One set serves SQLite and PostgreSQL. Add to it; never edit one that was released. */
export const MIGRATIONS = [
  Runs1798000000001,
  TeamsAndCharacters1798000000002,
  BattleBots1798000000003,
  Access1798000000004,
  Webhooks1798000000005,
  Ratings1798000000006,
  RatedSides1798000000007,
  KeyRightsAndWebhookPace1798000000008,
  RunNames1798000000009,
  IdOrder1798000000010,
  Programs1798000000011,
  Users1798000000012,
  Leagues1798000000013,
  Ladders1798000000014,
  RunNotices1798000000015,
  Playbooks1798000000016,
  Abilities1798000000017,
];
