// Makes a module count its own work and depth, so that it stops at the same place on every host.
import { rewrite, wat } from './wasm-module.js';

export const STACK_POINTER = '$__stack_pointer';

/** All that an interpreter can ask of its host. src/sandbox/core/machine.ts answers. */
export const HOST_IMPORTS = `
  (import "host" "grow" (func $grow (param i32)))
  (import "host" "print" (func $print (param i32 i32)))
  (import "host" "random" (func $random (result f64)))`;

/** The meter's globals, and a way for an interpreter's own checks to report a full stack. */
export const METER_STATE = `
  (global $fuel (mut i32) (i32.const 0))
  (global $depth (mut i32) (i32.const 0))
  (func $overflow (global.set $depth (i32.const -1)) (unreachable))`;

const PAGE_BYTES = 65_536;
const FUEL_PER_BULK_CALL = 4;
/** A unit of fuel copies or fills 2⁴ bytes. */
const BULK_BYTES_SHIFT = 4;
/** What a frame takes of the host's stack besides its locals. */
const FRAME_BYTES = 128;
const MAKES_NAN = /^f(32|64)\.(add|sub|mul|div|sqrt|min|max)$/;

/** Emscripten's first global is its stack pointer. Binaryen's passes know it by name. */
export function nameStackPointer(module) {
  const rename = (node) => (node[1] === '$global$0' ? node.with(1, STACK_POINTER) : null);
  module.fields = rewrite(module.fields, rename);
  for (const each of module.functions.values()) each.rewrite(rename);
}

/**
 * Lays memory out as data, stack and heap, so that a new instance is small and so quick to copy.
 * `breakAddress` is where the C library keeps the start of its heap.
 */
export function layOutMemory(module, { stackFloor, stackBytes, breakAddress }) {
  const stackTop = stackFloor + stackBytes;
  const topAsBytes = [0, 8, 16, 24]
    .map((shift) => `\\${((stackTop >> shift) & 0xff).toString(16).padStart(2, '0')}`)
    .join('');
  module.remove('memory');
  module.fields = module.fields.filter(([, name]) => name !== STACK_POINTER);
  module.add(`
    (memory $memory ${Math.ceil(stackTop / PAGE_BYTES)} 2048)
    (export "memory" (memory $memory))
    (data $heapStart (i32.const ${breakAddress}) "${topAsBytes}")
    (global ${STACK_POINTER} (mut i32) (i32.const ${stackTop}))
    (global $stackFloor (mut i32) (i32.const ${stackFloor}))`);
}

/** Run it last: code that is added later would be free. */
export function meter(module) {
  const callers = new Set();
  for (const { name, body } of module.functions.values()) {
    rewrite(body, ([word]) => void (/^call/.test(word) && callers.add(name)));
  }
  for (const each of module.functions.values()) {
    each.rewrite((node) => meterExpression(node, each));
    each.body.unshift(burn(wat`(i32.const 1)`));
    if (callers.has(each.name)) countDepth(each);
  }
  // A trap leaves the globals as they were, so the host must be able to put each one back.
  for (const [, name, type] of module.all('global')) {
    const label = name === STACK_POINTER ? 'stackPointer' : name.slice(1);
    if (type[0] === 'mut') module.add(`(export "${label}" (global ${name}))`);
  }
}

function meterExpression(node, owner) {
  const [word] = node;
  if (word === 'loop') {
    const start = node.findIndex(
      (part, index) => index > 0 && Array.isArray(part) && part[0] !== 'result',
    );
    return node.toSpliced(start, 0, burn(wat`(i32.const 1)`));
  }
  if (word === 'memory.copy' || word === 'memory.fill') {
    const length = owner.scratch('length');
    const cost = wat`(i32.add (i32.const ${FUEL_PER_BULK_CALL})
      (i32.shr_u (local.tee ${length} ${node.at(-1)}) (i32.const ${BULK_BYTES_SHIFT})))`;
    return node.with(-1, wat`(block (result i32) ${burn(cost)} (local.get ${length}))`);
  }
  if (word === 'global.set' && node[1] === STACK_POINTER) {
    return wat`(block ${node}
      (if (i32.lt_s (global.get ${STACK_POINTER}) (global.get $stackFloor))
        (then (global.set $depth (i32.const -1)) (unreachable))))`;
  }
  // The bits of a NaN differ between processors, and a program can read them.
  if (MAKES_NAN.test(word)) {
    const type = word.slice(0, 3);
    const value = owner.scratch('float', type);
    return wat`(select (local.tee ${value} ${node}) (${`${type}.const`} nan)
      (${`${type}.eq`} (local.get ${value}) (local.get ${value})))`;
  }
  return null;
}

export function burn(amount) {
  return spend('$fuel', amount);
}

function spend(counter, amount) {
  return wat`(block
    (global.set ${counter} (i32.sub (global.get ${counter}) ${amount}))
    (if (i32.lt_s (global.get ${counter}) (i32.const 0)) (then (unreachable))))`;
}

/** Counts the bytes that an unoptimised frame is likely to take of the host's stack. */
function countDepth(owner) {
  const bytes = [...owner.params, ...owner.locals].reduce(
    (sum, [, type]) => sum + (type.endsWith('64') ? 8 : 4),
    FRAME_BYTES,
  );
  owner.surround(
    spend('$depth', wat`(i32.const ${bytes})`),
    wat`(global.set $depth (i32.add (global.get $depth) (i32.const ${bytes})))`,
  );
}
