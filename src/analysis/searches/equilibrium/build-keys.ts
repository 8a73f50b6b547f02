import { keyOf, type Build } from '../../../engine/build-space.js';

const keys = new WeakMap<Build, string>();

/** Remembers each key, since spelling them out would be most of the work of running a study again. */
export function knownKeyOf(build: Build): string {
  let key = keys.get(build);
  if (key === undefined) keys.set(build, (key = keyOf(build)));
  return key;
}
