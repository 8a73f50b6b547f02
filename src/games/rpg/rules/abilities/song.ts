import type { Random } from '../../../../engine/random.js';
import type { RpgEmit } from '../events.js';
import { idOf, type Activity, type Turn } from '../state.js';

/** The song belongs to the team, and so outlives its singer. */
export function sing({ actor, allies }: Turn, _random: Random, emit?: RpgEmit): Activity {
  allies.inspired = true;
  emit?.({ type: 'SONG', actor: idOf(actor), side: actor.side });
  return 'singing';
}
