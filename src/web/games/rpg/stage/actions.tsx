import type { VNode } from 'preact';
import { count } from '../../../format.js';
import { mix } from '../../../numbers.js';
import type { Frame, Happening, MatchEvent } from '../../../stage/moment.js';
import type { Point } from '../../../stage/pitch.js';
import { entityIn, phaseOf } from '../../../stage/reading.js';
import { Icon, type IconName } from './icons.js';
import type { Layout } from './layout.js';

/** A missile flies before its turn, so that it lands as the hit points change. */
const FLIGHT_SECONDS = 0.35;
const AFTERGLOW_SECONDS = 0.75;

interface Look {
  /** The class that colours it. */
  tone: 'steel' | 'magic' | 'fire' | 'venom' | 'life';
  /** What flies from the actor to the target. */
  missile?: IconName;
  /** What rises from the target, or from the actor if there is none. */
  text: string;
  /** It may befall an actor in its own turn, so it gets a line of its own. */
  isAside?: boolean;
}

function lookOf(event: MatchEvent<'rpg'>): Look | undefined {
  const harm = 'damage' in event ? `−${count(event.damage)}` : '';
  const looks: Partial<Record<MatchEvent<'rpg'>['type'], Look>> = {
    STRIKE: { tone: 'steel', missile: 'sword', text: harm },
    ARROW: { tone: 'steel', missile: 'bow', text: harm },
    SPELL: { tone: 'magic', missile: 'star', text: harm },
    KABOOM: { tone: 'fire', text: 'KABOOM!' },
    KABOOM_HIT: { tone: 'fire', missile: 'flame', text: harm },
    RAISE: { tone: 'life', missile: 'skull', text: 'Raised' },
    POISON: { tone: 'venom', missile: 'drop', text: 'Poisoned' },
    POISON_DAMAGE: { tone: 'venom', text: harm, isAside: true },
    MEDITATION: {
      tone: 'magic',
      text: 'manaGained' in event ? `+${count(event.manaGained)} mana` : '',
    },
    SONG: { tone: 'life', text: 'Sings' },
    WAIT: { tone: 'steel', text: 'Waits' },
  };
  return looks[event.type];
}

/** Shows who acts on whom, and to what effect. */
export function Action({
  layout,
  frame,
  event,
  age,
}: Happening<'rpg'> & { layout: Layout; frame: Frame }): VNode | null {
  const look = lookOf(event);
  const flight = phaseOf(age + FLIGHT_SECONDS, FLIGHT_SECONDS);
  const glow = phaseOf(age, AFTERGLOW_SECONDS);
  if (!look || !('actor' in event) || (flight ?? glow) === undefined) return null;
  const actor = entityIn(frame, event.actor);
  const target = 'target' in event ? entityIn(frame, event.target) : actor;
  const [from, to] = [layout.place(actor), layout.place(target)];
  const tip = { x: mix(from.x, to.x, flight ?? 1), y: mix(from.y, to.y, flight ?? 1) };
  return (
    <g class={`action ${look.tone}`} opacity={1 - (glow ?? 0) ** 3}>
      {look.missile && (
        <line x1={`${from.x}%`} y1={`${from.y}%`} x2={`${tip.x}%`} y2={`${tip.y}%`} />
      )}
      {look.missile && flight !== undefined && (
        <svg x={`${tip.x}%`} y={`${tip.y}%`}>
          <circle r={15} />
          <Icon name={look.missile} />
        </svg>
      )}
      {glow !== undefined && <Impact layout={layout} target={target} look={look} phase={glow} />}
    </g>
  );
}

interface ImpactProps {
  layout: Layout;
  target: Point;
  look: Look;
  phase: number;
}

/** Lights up the target. The words stand in front of it, where they have room. */
function Impact({ layout, target, look, phase }: ImpactProps): VNode {
  const { left, top, width, height } = layout.cellOf(target);
  const facesRight = layout.place(target).x < 50;
  return (
    <svg x={left} y={top} width={width} height={height}>
      <rect class="impact" width="100%" height="100%" rx={8} />
      <text
        x={facesRight ? '100%' : 0}
        y="50%"
        dx={facesRight ? 4 : -4}
        dy={(look.isAside ? 24 : -4) - 20 * phase}
        text-anchor={facesRight ? 'start' : 'end'}
      >
        {look.text}
      </text>
    </svg>
  );
}
