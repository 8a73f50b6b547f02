import type { VNode } from 'preact';
import type { SummaryProps } from '../../editor/game-editor.js';
import { words } from '../../format.js';
import { clamp } from '../../numbers.js';
import { labelOf, partOf, type BotKit, type BotSide } from './editor-kit.js';
import './editor.css';

type Props = SummaryProps<BotSide, BotKit>;

function allNumbers({ kit, value }: Props): Record<string, number> {
  return { ...partOf(kit, value, 'chassis'), ...partOf(kit, value, 'weapon') };
}

export function BotSummary(props: Props): VNode {
  const numbers = allNumbers(props);
  const priced = props.kit.attributes.filter(({ pointsPerStep }) => pointsPerStep !== 0);
  return (
    <div class="bot-summary">
      <BotPortrait {...props} />
      <dl>
        <dt>Tactic</dt>
        <dd>{words(props.value.tactic ?? '')}</dd>
        {priced.map(({ name }) => {
          const { label, unit } = labelOf(name);
          return [<dt key={name}>{label}</dt>, <dd key={label}>{`${numbers[name]!}${unit}`}</dd>];
        })}
      </dl>
    </div>
  );
}

/** From 0 towards 1 as a number grows, so that no build outgrows its picture. */
const grown = (number: number): number => 1 - 5 / (4 + Math.max(1, number));

/** Seen from above: health thickens its armour, damage its barrel, and range lengthens that. */
export function BotPortrait(props: Props): VNode {
  const { health = 1, radius = 0.5, damage = 1, range = 1 } = allNumbers(props);
  const half = 16 + 14 * clamp(radius, 0, 1);
  const bore = 5 + 14 * grown(damage);
  const muzzle = half + 12 + 48 * grown(range);
  const track = { x: -half - 4, width: 2 * half + 8, height: 11, rx: 4, class: 'track' };
  return (
    <svg
      class="bot-portrait"
      viewBox="-55 -50 150 100"
      aria-hidden
      style={{ '--paint': props.value.color ?? undefined }}
    >
      <rect {...track} y={-half - 8} />
      <rect {...track} y={half - 3} />
      <rect
        class="hull"
        x={-half}
        y={-half}
        width={2 * half}
        height={2 * half}
        rx={9}
        stroke-width={2 + 12 * grown(health)}
      />
      <rect class="steel" y={-bore / 2} width={muzzle} height={bore} />
      <rect class="steel" x={muzzle - 6} y={-bore / 2 - 2} width={8} height={bore + 4} rx={2} />
      <circle class="steel" r={half / 2} />
    </svg>
  );
}
