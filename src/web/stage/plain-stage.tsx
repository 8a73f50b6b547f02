import type { VNode } from 'preact';
import { count, words } from '../format.js';
import { Token } from './figures.js';
import type { Entity } from './moment.js';
import { Rosters } from './panels.js';
import { Marker, Outline, Pitch, useShiftIntoView } from './pitch.js';
import { nameOn } from './reading.js';
import type { DetailsProps, StageProps, Staging } from './staging.js';

/** The ground shown beyond the scene, as a share of its longer edge. */
const SURROUND = 0.08;
/** In a marker's units. */
const LINE_HEIGHT = 15;
const HALF_LETTER_WIDTH = 3.6;

/** For a game with no stage of its own: whatever its scene and frames hold. */
export const PLAIN_STAGING: Staging = {
  Stage: PlainStage,
  Details: PlainDetails,
  scoreLabel: 'Score',
  nameTick: (tick) => `Tick ${tick}`,
};

function PlainStage({ scene, frame }: StageProps): VNode | null {
  const { width, height, shapes } = scene;
  if (shapes.length + scene.entities.length + frame.entities.length === 0) return null;
  const edge = Math.max(width, height) * SURROUND;
  return (
    <div class="stands plain-stage">
      <Pitch
        label="The field"
        viewport={{ x: -edge, y: -edge, width: width + 2 * edge, height: height + 2 * edge }}
        markerZoom={[0.9, 1.5]}
      >
        <rect class="ground" width={width} height={height} />
        <g class="shapes">
          {shapes.map((shape, index) => (
            <Outline key={index} shape={shape} />
          ))}
        </g>
        {frame.entities.map((entity) => (
          <Figure
            key={entity.id}
            entity={entity}
            name={nameOn(scene, entity)}
            isLow={entity.y > height / 2}
          />
        ))}
      </Pitch>
    </div>
  );
}

/** Its name and stats stand towards the middle, where there is room. */
function Figure({ entity, name, isLow }: { entity: Entity; name: string; isLow: boolean }): VNode {
  const lines = [name, ...statLines(entity)];
  const longest = Math.max(...lines.map(({ length }) => length));
  const x = useShiftIntoView(entity, longest * HALF_LETTER_WIDTH);
  const top = LINE_HEIGHT * (isLow ? -0.6 - lines.length : 1.6);
  return (
    <Marker at={entity} class="entity">
      <Token side={entity.side} />
      {lines.map((line, index) => (
        <text key={index} class="label" x={x} y={top + index * LINE_HEIGHT}>
          {line}
        </text>
      ))}
    </Marker>
  );
}

function PlainDetails({ scene, frame }: DetailsProps): VNode | null {
  if (!scene.entities.some(({ side }) => side)) return null;
  const status = (entity: Entity): VNode => (
    <span class="muted">
      {[words(entity.activity), ...statLines(entity)].filter(Boolean).join(' · ')}
    </span>
  );
  return <Rosters scene={scene} frame={frame} status={status} />;
}

function statLines({ stats }: Entity): string[] {
  return stats.map(
    ({ name, value, max }) => `${words(name)} ${count(value)}${max ? ` / ${count(max)}` : ''}`,
  );
}
