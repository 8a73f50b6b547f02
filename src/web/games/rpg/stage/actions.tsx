import type { VNode } from 'preact';
import { mix } from '../../../numbers.js';
import type { Frame, Happening, Scene } from '../../../stage/moment.js';
import type { Point } from '../../../stage/pitch.js';
import { entityIn, phaseOf } from '../../../stage/reading.js';
import { Icon } from './icons.js';
import type { Layout } from './layout.js';
import { lookOf, type Look } from './looks.js';

/** A missile flies before its turn, so that it lands as the hit points change. */
const FLIGHT_SECONDS = 0.35;
const AFTERGLOW_SECONDS = 0.75;

/** The height of a line of words. */
const LINE_EMS = 1.15;

interface ActionsProps {
  scene: Scene;
  layout: Layout;
  frame: Frame;
  happenings: Happening<'rpg'>[];
}

/** Shows who acts on whom, and to what effect. What befalls one member in a turn is stacked. */
export function Actions({ scene, layout, frame, happenings }: ActionsProps): VNode {
  const stacks = new Map<string, number[]>();
  const shown = happenings.flatMap(({ event, age }) => {
    const look = lookOf(event, scene);
    const actor = 'actor' in event ? event.actor : undefined;
    const target = 'target' in event ? event.target : actor;
    if (!look || target === undefined) return [];
    const key = `${event.tick} ${target} ${look.isCaption ?? false}`;
    const stack = stacks.get(key) ?? [];
    stacks.set(key, stack);
    stack.push(event.sequence);
    return [{ sequence: event.sequence, age, look, actor: actor ?? target, target, stack }];
  });
  return (
    <>
      {shown.map(({ sequence, actor, target, stack, ...rest }) => (
        <Action
          key={sequence}
          layout={layout}
          actor={entityIn(frame, actor)}
          target={entityIn(frame, target)}
          line={stack.indexOf(sequence) - (stack.length - 1) / 2}
          isFirst={stack[0] === sequence}
          {...rest}
        />
      ))}
    </>
  );
}

type ActionProps = Omit<ImpactProps, 'phase'> & { actor: Point; age: number };

function Action({ actor, age, ...impact }: ActionProps): VNode | null {
  const { layout, target, look } = impact;
  const flight = phaseOf(age + FLIGHT_SECONDS, FLIGHT_SECONDS);
  const glow = phaseOf(age, AFTERGLOW_SECONDS);
  if ((flight ?? glow) === undefined) return null;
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
      {look.isCaption && <Caption layout={layout} target={target} look={look} />}
      {!look.isCaption && glow !== undefined && <Impact {...impact} phase={glow} />}
    </g>
  );
}

/** Stands at the top of the member's cell, and runs towards the middle of the stage. */
function Caption({ layout, target, look }: Pick<ImpactProps, 'layout' | 'target' | 'look'>): VNode {
  const { left, top, width, height } = layout.cellOf(target);
  const facesRight = layout.place(target).x < 50;
  return (
    <svg x={left} y={top} width={width} height={height}>
      <text class="caption" x={facesRight ? 0 : '100%'} text-anchor={facesRight ? 'start' : 'end'}>
        {look.text}
      </text>
    </svg>
  );
}

interface ImpactProps {
  layout: Layout;
  target: Point;
  look: Look;
  /** How many lines below the middle its words stand. */
  line: number;
  /** Only the first of a stack lights up the cell, or their tints would hide the member. */
  isFirst: boolean;
  phase: number;
}

/** Lights up the target. The words stand in front of it, where they have room. */
function Impact({ layout, target, look, line, isFirst, phase }: ImpactProps): VNode {
  const { left, top, width, height } = layout.cellOf(target);
  const facesRight = layout.place(target).x < 50;
  return (
    <svg x={left} y={top} width={width} height={height}>
      {isFirst && <rect class="impact" width="100%" height="100%" rx={8} />}
      <text
        x={facesRight ? '100%' : 0}
        y="50%"
        dx={facesRight ? 4 : -4}
        dy={`${line * LINE_EMS}em`}
        transform={`translate(0 ${-4 - 20 * phase})`}
        text-anchor={facesRight ? 'start' : 'end'}
      >
        {look.text}
      </text>
    </svg>
  );
}
