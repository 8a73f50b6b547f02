import type { VNode } from 'preact';
import type { Schemas } from '../../../api/api.js';
import { Flash } from '../../../stage/figures.js';
import type { Frame, Happening } from '../../../stage/moment.js';
import type { Point } from '../../../stage/pitch.js';
import { entityIn, phaseOf, sideClass } from '../../../stage/reading.js';

const BEAM_SECONDS = 0.4;
const NUMBER_SECONDS = 1;
const BLAST_SECONDS = 1.6;
/** In metres: how far a miss passes beside its target, and flies on. */
const MISS_WIDE = 1;
const MISS_BEYOND = 1.5;
const SHARDS = 14;

export function Effect({
  frame,
  event,
  age,
}: Happening<'battleBots'> & { frame: Frame }): VNode | null {
  if (event.type === 'SHOT') return <Shot frame={frame} shot={event} age={age} />;
  const phase = phaseOf(age, BLAST_SECONDS);
  if (event.type !== 'DESTROYED' || phase === undefined) return null;
  return <Explosion at={entityIn(frame, event.target)} phase={phase} />;
}

interface ShotProps {
  frame: Frame;
  shot: Schemas['BattleBotsShotEvent'];
  age: number;
}

function Shot({ frame, shot, age }: ShotProps): VNode {
  const shooter = entityIn(frame, shot.shooter);
  const target = entityIn(frame, shot.target);
  const end = shot.hit ? target : beside(shooter, target, shot.sequence % 2 === 0 ? 1 : -1);
  const path = `M${shooter.x} ${shooter.y}L${end.x} ${end.y}`;
  const beam = phaseOf(age, BEAM_SECONDS);
  return (
    <>
      {beam !== undefined && (
        <g class={`beam ${sideClass(shooter.side)}`} opacity={(1 - beam) * (shot.hit ? 1 : 0.7)}>
          <path d={path} />
          <path d={path} />
        </g>
      )}
      <Flash at={end} phase={phaseOf(age, NUMBER_SECONDS)} side={shooter.side} hasRing={shot.hit}>
        {shot.hit ? `−${shot.damage}` : 'Miss'}
      </Flash>
    </>
  );
}

function beside(from: Point, target: Point, hand: number): Point {
  const distance = Math.hypot(target.x - from.x, target.y - from.y);
  const angle =
    Math.atan2(target.y - from.y, target.x - from.x) + hand * Math.atan2(MISS_WIDE, distance);
  const reach = distance + MISS_BEYOND;
  return { x: from.x + Math.cos(angle) * reach, y: from.y + Math.sin(angle) * reach };
}

function Explosion({ at, phase }: { at: Point; phase: number }): VNode {
  // It is large at once, for a viewer who steps to its first tick.
  const size = 1 + 2.2 * Math.sqrt(phase);
  return (
    <g
      class="explosion"
      transform={`translate(${at.x} ${at.y}) scale(${size})`}
      opacity={1 - phase}
    >
      <circle class="shock" r={1.25} />
      {Array.from({ length: SHARDS }, (_, index) => (
        <path
          key={index}
          d={`M0-.22 ${0.9 + ((index * 7) % 5) / 9} 0 0 .22z`}
          transform={`rotate(${(index * 360) / SHARDS + phase * 20})`}
        />
      ))}
      <circle class="fire" r={0.62} />
      <circle class="core" r={0.4 * (1 - phase)} />
    </g>
  );
}
