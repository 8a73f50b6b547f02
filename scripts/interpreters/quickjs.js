// Prepares QuickJS. Its release has no names, so the numbers here hold for that one file alone.
import { burn, HOST_IMPORTS, layOutMemory, meter, METER_STATE, nameStackPointer } from './meter.js';
import { SIGHT_READER } from './quickjs-sights.js';
import { print, WasmModule, wat } from './wasm-module.js';

/** By the minified names of the release, which its loader's source spells out. */
const EXPORTS = {
  construct: 'u',
  malloc: 'v',
  free: 'M',
  newRuntime: 'K',
  newContext: 'N',
  setMaxStackSize: 'D',
  enableInterrupts: 'Fa',
  freeValue: 'P',
  freeText: 'S',
  getUndefined: 'E',
  newNumber: 'Y',
  newText: '_',
  newArrayBuffer: 'X',
  newFunction: 'Da',
  getText: '$',
  getProperty: 'ia',
  call: 'ma',
  evaluate: 'pa',
  resolveException: 'na',
  runJobs: 'ga',
  promiseState: 'wa',
  promiseResult: 'xa',
};

const [JS_MALLOC, JS_REALLOC, JS_FREE, STRLEN] = ['$480', '$1040', '$1041', '$46'];
const [CALL_INTERNAL, POLL_INTERRUPTS, BOX_VALUE] = ['$202', '$108', '$28'];
const LAYOUT = { stackFloor: 131_072, stackBytes: 393_216, breakAddress: 86_864 };
const FUEL_PER_HOST_CALL = 50;
const FUEL_PER_PROTOTYPE = 16;
/** Where an object keeps its shape, and a shape its prototype. */
const OFFSET = { SHAPE: 20, PROTOTYPE: 44 };

/** The imports that do more than trap. The clock stands at 1970, in UTC. */
function standIns(own) {
  return {
    // environ_sizes_get: there is no environment.
    f: '(i32.const 1)',
    // The interrupt handler ends a loop with an error that has its line. It is only a courtesy.
    i: '(i32.lt_s (global.get $fuel) (global.get $grace))',
    // emscripten_resize_heap
    k: '(call $grow (local.get $0)) (i32.const 1)',
    // localtime, of which QuickJS reads only the offset
    m: '(i32.store offset=36 (local.get $1) (i32.const 0))',
    // tzset
    n: '(nop)',
    // emscripten_date_now
    p: '(f64.const 0)',
    // A function of the host: with no argument it draws, with one it prints, and with three it reads a sight.
    s: `(local $text i32)
      (if (i32.eq (local.get $2) (i32.const 3))
        (then (return (call ${BOX_VALUE} (call $readSight (local.get $0) (local.get $3))))))
      ${print(burn(wat`(i32.const ${FUEL_PER_HOST_CALL})`))}
      (if (i32.eqz (local.get $2))
        (then (return (call ${own.newNumber} (local.get $0) (call $random)))))
      (local.set $text (call ${own.getText} (local.get $0) (local.get $3)))
      (call $print (local.get $text) (call ${STRLEN} (local.get $text)))
      (call ${own.freeText} (local.get $0) (local.get $text))
      (i32.const 0)`,
    // Freeing a function of the host
    t: '(nop)',
  };
}

export function prepareQuickJs(bytes) {
  const module = WasmModule.fromBinary(bytes);
  const exported = new Map(module.all('export').map(([, name, [, to]]) => [JSON.parse(name), to]));
  const own = Object.fromEntries(
    Object.entries(EXPORTS).map(([name, short]) => [name, exported.get(short)]),
  );
  const bodies = standIns(own);
  module.replaceImports((name) => bodies[name]);
  module.exportOnly(own);
  // It only clears memory that is clear already, and would run before there is any fuel.
  module.remove('start');
  module.add(
    `${HOST_IMPORTS} ${METER_STATE} ${SIGHT_READER} (global $grace (mut i32) (i32.const 0))`,
  );
  nameStackPointer(module);
  layOutMemory(module, LAYOUT);
  countAllocatedBytes(module);
  noteWhereInterrupted(module);
  chargeForPrototypes(module);
  meter(module);
  return module.toBinary(['remove-unused-module-elements']);
}

/**
 * QuickJS collects cycles when its heap has grown by half, but under Emscripten it takes every block
 * for 8 bytes. Cycles that hold large arrays would fill the memory first.
 */
function countAllocatedBytes(module) {
  [JS_MALLOC, JS_REALLOC, JS_FREE].forEach((name) => module.setAside(name));
  const count = (operator, block) => `
    (if (local.get ${block}) (then
      (i32.store offset=4 (local.get $state) (${operator} (i32.load offset=4 (local.get $state))
        (i32.and (i32.load (i32.sub (local.get ${block}) (i32.const 4))) (i32.const -8))))))`;
  module.add(`
    (func ${JS_MALLOC} (param $state i32) (param $size i32) (result i32) (local $block i32)
      (local.set $block (call ${JS_MALLOC}.original (local.get $state) (local.get $size)))
      ${count('i32.add', '$block')}
      (local.get $block))
    (func ${JS_FREE} (param $state i32) (param $block i32)
      ${count('i32.sub', '$block')}
      (call ${JS_FREE}.original (local.get $state) (local.get $block)))
    (func ${JS_REALLOC} (param $state i32) (param $block i32) (param $size i32) (result i32)
      (local $moved i32)
      (if (i32.eqz (local.get $block)) (then (return
        (call ${JS_REALLOC}.original (local.get $state) (i32.const 0) (local.get $size)))))
      ${count('i32.sub', '$block')}
      (local.set $moved
        (call ${JS_REALLOC}.original (local.get $state) (local.get $block) (local.get $size)))
      ${count('i32.add', '$moved')}
      (local.get $moved))`);
}

/**
 * An interrupt comes after a jump, and a loop's head often has the line of whatever came before it.
 * This takes the program counter back to the jump, at the loop's end.
 */
function noteWhereInterrupted(module) {
  const note = wat`(local.set $21 (local.get $6))`;
  module.functions.get(CALL_INTERNAL).rewrite((node) => {
    const goesOnUnlessInterrupted =
      node[0] === 'br_if' && print(node.at(-1)).startsWith(`(i32.eqz (call ${POLL_INTERRUPTS} `);
    return goesOnUnlessInterrupted ? ['block', node, note] : null;
  });
}

/** Each step along a long, scattered chain of prototypes misses the processor's cache several times. */
function chargeForPrototypes(module) {
  const cost = burn(wat`(i32.const ${FUEL_PER_PROTOTYPE})`);
  const charge = (node, isInLoop) => {
    if (!Array.isArray(node)) return node;
    const charged = node.map((child) => charge(child, isInLoop || node[0] === 'loop'));
    const isStep = loadsAt(node, OFFSET.PROTOTYPE) && (isInLoop || loadsAt(node[2], OFFSET.SHAPE));
    return isStep ? wat`(block (result i32) ${cost} ${charged})` : charged;
  };
  for (const each of module.functions.values()) each.body = charge(each.body, false);
}

function loadsAt([word, where], offset) {
  return word === 'i32.load' && where === `offset=${offset}`;
}
