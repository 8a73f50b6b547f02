import type { LoggedEvent } from '../game.js';
import { encodeKey, type JsonLines } from './json-lines.js';

/** More than all the games have. A file may bring any number. */
const MAX_LAYOUTS = 256;

/** How events with these keys, in this order, are hashed. */
interface Layout {
  keys: string[];
  fields: { key: Uint8Array; place: number }[];
}

/** By type of event. Sorting and spelling its keys is most of the work of writing one. */
const layouts = new Map<string, Layout>();

export function writeEventLine(lines: JsonLines, event: LoggedEvent): void {
  const values: unknown[] = Object.values(event);
  lines.openObject();
  for (const { key, place } of layoutOf(event).fields) {
    const value = values[place];
    if (value === undefined) continue;
    lines.key(key).value(typeof value === 'object' && value ? hashedPart(value, event) : value);
  }
  lines.closeObject().endLine();
}

/** Of an object inside an event, the hash covers only the keys that the event has too. */
function hashedPart(nested: object, event: LoggedEvent): unknown {
  return JSON.parse(JSON.stringify(nested, hashedKeys(Object.keys(event))));
}

function layoutOf(event: LoggedEvent): Layout {
  const keys = Object.keys(event);
  const known = layouts.get(event.type);
  if (known?.keys.length === keys.length && known.keys.every((key, place) => key === keys[place])) {
    return known;
  }
  const places = new Map(keys.map((key, place) => [key, place]));
  const fields = hashedKeys(keys).map((key) => ({ key: encodeKey(key), place: places.get(key)! }));
  if (layouts.size === MAX_LAYOUTS) layouts.clear();
  layouts.set(event.type, { keys, fields });
  return { keys, fields };
}

/** An event's keys but for its text, in the order of the hash. */
export function hashedKeys(keys: string[]): string[] {
  return keys.filter((key) => key !== 'text').sort();
}
