import { count } from '../../../format.js';
import type { MatchEvent, Scene } from '../../../stage/moment.js';
import { profileOf } from '../../../stage/reading.js';
import { changeText } from './conditions.js';
import type { IconName } from './icons.js';

/** The play-by-play has the whole name of an ability. */
const LONGEST_CAPTION = 16;

export interface Look {
  /** The class that colours it. */
  tone: 'steel' | 'magic' | 'fire' | 'venom' | 'life' | 'cure' | 'ward' | 'blood';
  /** What flies from the actor to the target. */
  missile?: IconName;
  /** What rises from the target, or from the actor if there is none. */
  text: string;
  /** Whether the words name what is being done, and so stand above the actor throughout. */
  isCaption?: boolean;
}

/** Undefined for an event that the members' own pictures show. */
export function lookOf(event: MatchEvent<'rpg'>, scene: Scene): Look | undefined {
  const harm = 'damage' in event ? `−${count(event.damage)}` : '';
  switch (event.type) {
    case 'STRIKE':
      return { tone: 'steel', missile: 'sword', text: harm };
    case 'ARROW':
      return { tone: 'steel', missile: 'bow', text: harm };
    case 'SPELL':
    case 'DAMAGE':
      return { tone: 'magic', missile: 'star', text: harm };
    case 'KABOOM':
      return { tone: 'fire', text: 'KABOOM!' };
    case 'KABOOM_HIT':
      return { tone: 'fire', missile: 'flame', text: harm };
    case 'RAISE':
      return { tone: 'life', missile: 'skull', text: 'Raised' };
    case 'POISON':
      return { tone: 'venom', missile: 'drop', text: 'Poisoned' };
    case 'POISON_DAMAGE':
      return { tone: 'venom', text: harm };
    case 'MEDITATION':
      return { tone: 'magic', text: `+${count(event.manaGained)} mana` };
    case 'SONG':
      return { tone: 'life', text: 'Sings' };
    case 'WAIT':
    case 'REST':
      return { tone: 'steel', text: 'Waits' };
    case 'ABILITY': {
      const name = profileOf(scene, event.actor).abilities?.[event.place] ?? '';
      return { tone: 'life', text: shortened(name), isCaption: true };
    }
    case 'DRAIN':
      return { tone: 'blood', missile: 'fangs', text: `${harm} drained` };
    case 'HEAL':
      return { tone: 'cure', missile: 'heart', text: `+${count(event.healed)}` };
    case 'SHIELD':
      return { tone: 'ward', missile: 'shield', text: `Shield ${count(event.shield)}` };
    case 'SHIELD_HIT':
      return { tone: 'ward', text: `${count(event.absorbed)} blocked` };
    case 'STUN':
      return { tone: 'life', missile: 'spiral', text: 'Stunned' };
    case 'STUNNED':
      return { tone: 'life', text: 'Loses a turn' };
    case 'STAT_CHANGE': {
      const text = changeText(event.stat, event.change);
      return event.change > 0
        ? { tone: 'cure', missile: 'up', text }
        : { tone: 'blood', missile: 'down', text };
    }
    default:
      return undefined;
  }
}

function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > LONGEST_CAPTION ? `${letters.slice(0, LONGEST_CAPTION).join('')}…` : name;
}
