import type { ComponentChildren, VNode } from 'preact';
import { SideName } from '../components/side-name.js';
import { count, words } from '../format.js';
import type { Entity } from './moment.js';
import { nameOn, profileOf, shareOf, sideKey, SIDES, statOf } from './reading.js';
import type { DetailsProps } from './staging.js';

interface LegendProps {
  label?: string;
  /** A picture for each meaning, drawn round the origin in a marker's units. */
  entries: Record<string, VNode | false>;
}

export function Legend({ label = 'Legend', entries }: LegendProps): VNode {
  return (
    <ul class="stage-legend" aria-label={label}>
      {Object.entries(entries).map(
        ([meaning, picture]) =>
          picture && (
            <li key={meaning}>
              <svg class="swatch" viewBox="-18 -18 36 36" aria-hidden="true">
                {picture}
              </svg>
              {meaning}
            </li>
          ),
      )}
    </ul>
  );
}

/** A stat as a bar with its number on it, or nothing if the entity lacks the stat. */
export function Meter({ entity, name }: { entity: Entity; name: string }): VNode | null {
  const stat = statOf(entity, name);
  if (!stat) return null;
  return (
    <span class={`stat-meter ${name}`} style={{ '--share': shareOf(entity, name) }}>
      <span class="visually-hidden">{words(name)} </span>
      <span class="amount">
        {count(stat.value)}
        <span class="limit"> / {count(stat.max ?? 0)}</span>
      </span>
    </span>
  );
}

interface RostersProps extends DetailsProps {
  /** By default, entities of every kind. */
  kind?: string;
  /** What stands after an entity's name. */
  status: (entity: Entity) => ComponentChildren;
  /** By default, a role is taken for a constant such as `RAIDER`. */
  roleTitle?: (role: string) => string;
}

/** Who is on each side now, and how they are doing. */
export function Rosters({ scene, frame, kind, status, roleTitle = words }: RostersProps): VNode {
  return (
    <div class="rosters">
      {SIDES.map((side) => {
        const { name } = scene[sideKey(side)];
        return (
          <div key={side}>
            <h2>
              <SideName side={side}>{name}</SideName>
            </h2>
            <ul aria-label={`${words(side)} roster`} tabIndex={0}>
              {frame.entities
                .filter((entity) => entity.side === side && entity.kind === (kind ?? entity.kind))
                .map((entity) => (
                  <li key={entity.id} data-activity={entity.activity}>
                    <Identity
                      name={nameOn(scene, entity)}
                      role={profileOf(scene, entity.id).role}
                      roleTitle={roleTitle}
                    />
                    {status(entity)}
                  </li>
                ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}

interface IdentityProps {
  name: string;
  role?: string | null;
  roleTitle: (role: string) => string;
}

/** Most go by their role, which is then not said twice. */
function Identity({ name, role, roleTitle }: IdentityProps): VNode {
  const isNews = role && !name.toLowerCase().startsWith(role.toLowerCase());
  return (
    <span class="identity">
      <bdi>{name}</bdi> {isNews && <bdi class="muted">{roleTitle(role)}</bdi>}
    </span>
  );
}
