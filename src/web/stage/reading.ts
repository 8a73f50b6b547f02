import type { Schemas } from '../api/api.js';
import type { Entity, Frame, MatchEvent, Scene, Side } from './moment.js';

type Profile = Schemas['SceneEntity'];

export const SIDES = ['HOME', 'AWAY'] as const;

/** A stage asks for every player's profile in every picture. */
const profilesByScene = new WeakMap<Scene, Map<string, Profile>>();

export function sideKey(side: Side): 'home' | 'away' {
  return side === 'HOME' ? 'home' : 'away';
}

/** A class that sets `--side` to the side's colour. */
export function sideClass(side: Side | null | undefined): string {
  return side ? `of-${sideKey(side)}` : 'of-neither';
}

export function statOf({ stats }: Entity, name: string): Schemas['Stat'] | undefined {
  return stats.find((stat) => stat.name === name);
}

/** 0 if the entity has no such stat. */
export function valueOf(entity: Entity, name: string): number {
  return statOf(entity, name)?.value ?? 0;
}

/** How full a stat is, from 0 to 1. */
export function shareOf(entity: Entity, name: string): number {
  const stat = statOf(entity, name);
  return stat?.max ? stat.value / stat.max : 0;
}

export function ofKind({ entities }: Frame, kind: string): Entity[] {
  return entities.filter((entity) => entity.kind === kind);
}

export function entityIn({ entities }: Frame, id: string): Entity {
  return entities.find((entity) => entity.id === id)!;
}

/** An entity's role, radius and name. As in the play-by-play, namesakes of a side are numbered. */
export function profileOf(scene: Scene, id: string): Profile {
  const profiles = profilesByScene.get(scene) ?? numberNamesakes(scene.entities);
  profilesByScene.set(scene, profiles);
  return profiles.get(id) ?? { id, kind: '', name: id, radius: 0 };
}

/** One who has changed sides says where it is from, as its new side may have a namesake. */
export function nameOn(scene: Scene, { id, side }: Pick<Entity, 'id' | 'side'>): string {
  const { name, side: startSide } = profileOf(scene, id);
  const hasTurned = side && startSide && side !== startSide;
  return hasTurned ? `${name} (from ${scene[sideKey(startSide)].name})` : name;
}

function numberNamesakes(entities: Profile[]): Map<string, Profile> {
  const taken = new Set(entities.map(({ name }) => name));
  const numbered = entities.map((profile) => {
    const namesakes = entities.filter(({ name }) => name === profile.name);
    const mates = namesakes.filter(({ side }) => side === profile.side);
    if (mates.length === 1) return profile;
    // A user may have called someone "Fighter 2". It is no clash where the side is named too.
    const isShared = mates.length < namesakes.length;
    const labels = entities
      .map((_, index) => `${profile.name} ${index + 1}`)
      .filter((label) => isShared || !taken.has(label));
    return { ...profile, name: labels[mates.indexOf(profile)]! };
  });
  return new Map(numbered.map((profile) => [profile.id, profile]));
}

/** The side that an event names, or else the side of the first entity in it. */
export function sideOfEvent({ entities }: Scene, event: MatchEvent): Side | undefined {
  const { text: _text, ...fields }: Record<string, unknown> = event;
  const named = ['side', 'winner'].find((name) => name in fields);
  if (named) return SIDES.find((side) => side === fields[named]);
  return Object.values(fields)
    .map((value) => entities.find(({ id }) => id === value)?.side ?? undefined)
    .find(Boolean);
}

/** How far an effect of this length has come, from 0 to 1. Undefined before and after. */
export function phaseOf(age: number, seconds: number): number | undefined {
  return age >= 0 && age < seconds ? age / seconds : undefined;
}
