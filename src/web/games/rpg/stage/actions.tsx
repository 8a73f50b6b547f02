import type { ComponentChildren, VNode } from 'preact';
import { count } from '../../../format.js';
import { mix } from '../../../watch/replay/interpolate.js';
import type { Frame, Happening, MatchEvent } from '../../../watch/replay/types.js';
import type { Point } from '../../../watch/stage/pitch.js';
import { entityIn, phaseOf } from '../../../watch/stage/reading.js';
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
}

function lookOf(event: MatchEvent): Look | undefined {
  const harm = 'damage' in event ? `−${count(event.damage)}` : '';
  const looks: Partial<Record<MatchEvent['type'], Look>> = {
    STRIKE: { tone: 'steel', missile: 'sword', text: harm },
    ARROW: { tone: 'steel', missile: 'bow', text: harm },
    SPELL: { tone: 'magic', missile: 'star', text: harm },
    KABOOM: { tone: 'fire', text: 'KABOOM!' },
    KABOOM_HIT: { tone: 'fire', missile: 'flame', text: harm },
    RAISE: { tone: 'life', missile: 'skull', text: 'Raised' },
    POISON: { tone: 'venom', missile: 'drop', text: 'Poisoned' },
    POISON_DAMAGE: { tone: 'venom', text: harm },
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
}: Happening & { layout: Layout; frame: Frame }): VNode | null {
  const look = lookOf(event);
  const flight = phaseOf(age + FLIGHT_SECONDS, FLIGHT_SECONDS);
  const glow = phaseOf(age, AFTERGLOW_SECONDS);
  if (!look || !('actor' in event) || (flight ?? glow) === undefined) return null;
  const actor = entityIn(frame, event.actor);
  const target = 'target' in event ? entityIn(frame, event.target) : actor;
  const tip = { x: mix(actor.x, target.x, flight ?? 1), y: mix(actor.y, target.y, flight ?? 1) };
  const [from, to] = [layout.place(actor), layout.place(tip)];
  // A dose comes in the same turn as its victim's own action, and must not hide its words.
  const lift = event.type === 'POISON_DAMAGE' ? -14 : 8;
  const at = (point: Point, children: ComponentChildren): VNode => (
    <svg {...layout.place(point)}>{children}</svg>
  );
  return (
    <g class={`action ${look.tone}`} opacity={1 - (glow ?? 0) ** 3}>
      {look.missile && <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />}
      {look.missile && flight !== undefined && at(tip, <Missile icon={look.missile} />)}
      {glow !== undefined &&
        at(
          target,
          <>
            <circle class="impact" r={22 + 22 * glow} opacity={1 - glow} />
            <text y={-lift - 20 * glow}>{look.text}</text>
          </>,
        )}
    </g>
  );
}

function Missile({ icon }: { icon: IconName }): VNode {
  return (
    <>
      <circle r={15} />
      <Icon name={icon} />
    </>
  );
}
