// Runs inside QuickJS, and adds what a program expects to find there.
/* exported main */
'use strict';

const MAX_DEPTH = 4;
const MAX_ITEMS = 100;
const PRINTING = ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table', 'trace'];
/** There is no clock, and no screen. */
const SILENT = ['time', 'timeLog', 'timeEnd', 'groupEnd', 'clear'];

/** Much as Node shows a value, on one line. */
function show(value, within) {
  if (typeof value === 'string') return within.length === 0 ? value : JSON.stringify(value);
  if (typeof value === 'function') return `[Function ${value.name}]`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error || value instanceof RegExp || value instanceof Date) return `${value}`;
  if (within.includes(value)) return '[Circular]';
  if (within.length > MAX_DEPTH) return '…';

  const inner = (item) => show(item, [...within, value]);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${list(value, inner)}]`;
  if (value instanceof Set) return `Set {${list([...value], inner)}}`;
  if (value instanceof Map)
    return `Map {${list([...value], (two) => two.map(inner).join(' => '))}}`;
  return `{${list(Object.keys(value), (key) => `${key}: ${inner(value[key])}`)}}`;
}

function list(items, showItem) {
  const shown = Array.from(items.slice(0, MAX_ITEMS), showItem);
  if (items.length > MAX_ITEMS) shown.push(`… ${items.length - MAX_ITEMS} more`);
  return shown.length === 0 ? '' : ` ${shown.join(', ')} `;
}

function structuredClone(value, copies = new Map()) {
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (ArrayBuffer.isView(value)) return value.slice();
  const clone = (item) => structuredClone(item, copies);
  const Kind = [Array, Map, Set].find((kind) => value instanceof kind) ?? Object;
  const copy = new Kind();
  copies.set(value, copy);
  if (Kind === Map) value.forEach((item, key) => copy.set(clone(key), clone(item)));
  else if (Kind === Set) value.forEach((item) => copy.add(clone(item)));
  else for (const key of Object.keys(value)) copy[key] = clone(value[key]);
  return copy;
}

function main(host) {
  function log(...values) {
    const line = values.map((value) => show(value, [])).join(' ');
    host(`${line.replaceAll('\0', '\uFFFD')}\n`);
  }
  function assert(holds, ...values) {
    if (!holds) log(values.length > 0 ? 'Assertion failed:' : 'Assertion failed', ...values);
  }
  function group(...values) {
    if (values.length > 0) log(...values);
  }
  const counts = new Map();
  function count(label = 'default') {
    counts.set(label, (counts.get(label) ?? 0) + 1);
    log(`${label}: ${counts.get(label)}`);
  }
  const countReset = (label = 'default') => void counts.delete(label);
  const console = { assert, count, countReset, group, groupCollapsed: group };
  for (const name of PRINTING) console[name] = log;
  for (const name of SILENT) console[name] = () => {};

  const module = { exports: {} };
  Math.random = () => host();
  Object.assign(globalThis, {
    console,
    structuredClone: (value) => structuredClone(value),
    module,
    exports: module.exports,
  });
}
