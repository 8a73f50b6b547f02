import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Flash, SideShape, Token } from '../../../stage/figures.js';
import type { Entity, Frame, Happening, Scene } from '../../../stage/moment.js';
import { Marker, Outline, Pitch } from '../../../stage/pitch.js';
import {
  entityIn,
  ofKind,
  phaseOf,
  profileOf,
  sideClass,
  valueOf,
} from '../../../stage/reading.js';
import type { StageProps } from '../../../stage/staging.js';
import { ScoreItems } from './details.js';
import { Ball, Bands, bandsOf } from './pieces.js';

/** Shares of the field's length: the depth of a net, and the ground shown beyond the walls. */
const NET = 0.03;
const SURROUND = 0.04;
const STRIPES = 12;
const FLASH_SECONDS = 1.25;
const GOAL_SECONDS = 2;

export function TagField({ scene, frame, happenings }: StageProps<'turboTag'>): VNode {
  const { width, height } = scene;
  const edge = width * SURROUND;
  const ground = useMemo(() => <Ground scene={scene} />, [scene]);
  const players = ofKind(frame, 'player');
  return (
    <div class="tag-stage stands floodlit">
      <Pitch
        label="The field"
        viewport={{ x: -edge, y: -edge / 2, width: width + 2 * edge, height: height + edge }}
      >
        {ground}
        {ofKind(frame, 'goal').map((goal) => (
          <Goal key={goal.id} scene={scene} goal={goal} />
        ))}
        {players.map((player) => (
          <Marker key={player.id} at={player}>
            <g transform="translate(0 20)">
              <Bands count={(colour) => bandsOf(player, colour)} />
            </g>
          </Marker>
        ))}
        {players.map((player) => {
          const { name, role } = profileOf(scene, player.id);
          return (
            <Marker key={player.id} at={player}>
              <title>{name}</title>
              {valueOf(player, 'ball') > 0 && <circle class="halo" r={16} />}
              <Token side={player.side} text={role?.charAt(0)} heading={player.heading} />
            </Marker>
          );
        })}
        <BallInPlay ball={entityIn(frame, 'ball')} />
        {happenings.map((happening) => (
          <Effect key={happening.event.sequence} scene={scene} frame={frame} {...happening} />
        ))}
      </Pitch>
      <ScoreItems frame={frame} />
    </div>
  );
}

function Ground({ scene: { width, height, shapes } }: { scene: Scene }): VNode {
  const stripe = width / STRIPES;
  return (
    // An inner picture clips the zones to the field.
    <svg class="tag-ground" width={width} height={height}>
      <rect class="turf" width={width} height={height} />
      <path
        class="mowing"
        d={`M0 ${height / 2}H${width}`}
        stroke-width={height}
        stroke-dasharray={stripe}
      />
      {shapes.map((shape, index) => shape.kind !== 'goal' && <Outline key={index} shape={shape} />)}
      <path class="chalk" d={`M${width / 2} 0V${height}M0 0H${width}V${height}H0Z`} />
    </svg>
  );
}

/** It has the colour and the mark of the side that defends it. */
function Goal({ scene, goal }: { scene: Scene; goal: Entity }): VNode {
  const { radius } = profileOf(scene, goal.id);
  const depth = scene.width * NET;
  return (
    <g
      class={`tag-goal ${sideClass(goal.side)}`}
      transform={`translate(${goal.x} ${goal.y}) rotate(${goal.heading}) translate(${-depth / 2})`}
    >
      <rect x={-depth / 2} y={-radius} width={depth} height={2 * radius} />
      <SideShape side={goal.side} radius={depth / 4} />
    </g>
  );
}

function BallInPlay({ ball }: { ball: Entity }): VNode {
  const isFlying = ball.activity === 'pass' || ball.activity === 'shot';
  return (
    <Marker at={ball} opacity={ball.activity === 'dead' ? 0.6 : 1}>
      {isFlying && (
        <path class="ball-trail" d="M0-4-30 0 0 4Z" transform={`rotate(${ball.heading})`} />
      )}
      <g transform={ball.activity === 'held' ? 'translate(10 -10)' : undefined}>
        <Ball />
      </g>
    </Marker>
  );
}

function Effect({
  scene,
  frame,
  event,
  age,
}: Happening<'turboTag'> & { scene: Scene; frame: Frame }): VNode | null {
  const flash = (id: string, text: string): VNode => {
    const player = entityIn(frame, id);
    return (
      <Flash at={player} phase={phaseOf(age, FLASH_SECONDS)} side={player.side}>
        {text}
      </Flash>
    );
  };
  if (event.type === 'TAG') {
    const points = event.points > 0 ? ` +${event.points}` : '';
    return flash(event.tagger, `${event.block ? 'Block' : 'Tag'}${points}`);
  }
  if (event.type === 'SAVE') return flash(event.player, 'Save');
  if (event.type === 'INTERCEPTION') return flash(event.player, 'Intercepted');
  const phase = phaseOf(age, GOAL_SECONDS);
  if (event.type !== 'GOAL' || phase === undefined) return null;
  return (
    <Marker
      at={{ x: scene.width / 2, y: scene.height / 4 }}
      class={`goal-cry ${sideClass(event.side)}`}
      opacity={1 - phase ** 4}
    >
      <text class="label" transform={`scale(${3.5 + phase})`}>
        {event.ownGoal ? 'OWN GOAL' : 'GOAL'} +{event.points}
      </text>
    </Marker>
  );
}
