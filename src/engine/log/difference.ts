import type { Moment } from '../game.js';
import { isSameJson } from '../input/json.js';
import type { Scene } from '../scene.js';
import { canonicalEvent, isSameFrame } from './log-hash.js';
import type { MatchResult } from './match-log.js';

/** Where a stored log and a new simulation part. A side that has nothing there is null. */
export interface Difference {
  tick: number;
  /** The place of the event in the log, or null if what differs is not an event. */
  sequence: number | null;
  stored: object | null;
  simulated: object | null;
}

export interface Finding {
  reason: 'SCENE_DIFFERS' | 'EVENT_DIFFERS' | 'FRAME_DIFFERS' | 'RESULT_DIFFERS';
  message: string;
  difference: Difference;
}

/** A scene without the names and colours, which decide nothing. */
export function geometryOf(scene: Scene): object {
  const entities = scene.entities.map((entity) => ({ ...entity, name: undefined }));
  return { ...scene, entities, home: undefined, away: undefined };
}

export function compareScenes(stored: Scene, simulated: Scene): Finding | null {
  if (isSameJson(geometryOf(stored), geometryOf(simulated))) return null;
  return {
    reason: 'SCENE_DIFFERS',
    message: 'The field or its entities differ from the simulation.',
    difference: { tick: 0, sequence: null, stored, simulated },
  };
}

/** Compares one tick, events first. Either side is null if its match is already over. */
export function compareMoments(stored: Moment | null, simulated: Moment | null): Finding | null {
  const tick = (simulated ?? stored)?.frame.tick ?? 0;
  const eventCount = Math.max(stored?.events.length ?? 0, simulated?.events.length ?? 0);
  for (let place = 0; place < eventCount; place++) {
    const was = stored?.events[place] ?? null;
    const now = simulated?.events[place] ?? null;
    if (was && now && canonicalEvent(was) === canonicalEvent(now)) continue;
    const { sequence, type } = (now ?? was)!;
    const fault = !was
      ? 'is missing from the log'
      : `${now ? 'differs from' : 'is not in'} the simulation`;
    return {
      reason: 'EVENT_DIFFERS',
      message: `Event ${sequence} (${type}, tick ${tick}) ${fault}.`,
      difference: { tick, sequence, stored: was, simulated: now },
    };
  }
  const was = stored?.frame ?? null;
  const now = simulated?.frame ?? null;
  if (was && now && isSameFrame(was, now)) return null;
  return {
    reason: 'FRAME_DIFFERS',
    message: `The frame of tick ${tick} ${was ? 'differs from the simulation' : 'is missing from the log'}.`,
    difference: { tick, sequence: null, stored: was, simulated: now },
  };
}

/** Compares all of two results but their hashes. */
export function compareResults(stored: MatchResult, simulated: MatchResult): Finding | null {
  if (isSameJson({ ...stored, logHash: '' }, { ...simulated, logHash: '' })) return null;
  return {
    reason: 'RESULT_DIFFERS',
    message: 'The events and frames match the simulation, but the result does not.',
    difference: { tick: simulated.ticks, sequence: null, stored, simulated },
  };
}
