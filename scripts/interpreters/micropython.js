// Prepares MicroPython. Its release has few names, so the numbers here hold for that one file alone.
import { BEGIN_JUMP, unwindByFlag } from './long-jumps.js';
import {
  burn,
  HOST_IMPORTS,
  layOutMemory,
  meter,
  METER_STATE,
  nameStackPointer,
  STACK_POINTER,
} from './meter.js';
import { INSTANCE_TYPE, orderDicts } from './micropython-dicts.js';
import { print, WasmModule, wat } from './wasm-module.js';

const EXPORTS = {
  construct: '__wasm_call_ctors',
  malloc: 'malloc',
  initialise: 'mp_js_init',
  initialiseProxies: 'proxy_c_init',
  execute: 'mp_js_do_exec',
  lookUp: 'proxy_c_to_js_lookup_attr',
  importModule: 'mp_js_do_import',
  call: 'proxy_c_to_js_call',
};

/** By their names in MicroPython's source. */
const FUNCTIONS = {
  gc_collect_start: '$18',
  gc_collect_end: '$20',
  gc_alloc: '$22',
  gc_try_add_heap: '$23',
  mp_pystack_alloc: '$30',
  mp_cstack_check: '$380',
  mp_execute_bytecode: '$972',
  gc_get_max_new_split: '$1217',
  gc_collect: '$1218',
};

/** Addresses within `mp_state_ctx`. */
const STATE = Object.fromEntries(
  Object.entries({
    pystack_start: 8,
    pystack_end: 12,
    pystack_cur: 16,
    area: 384,
    gc_stack_overflow: 416,
    gc_alloc_amount: 936,
    gc_alloc_threshold: 940,
    gc_last_free_area: 944,
  }).map(([name, offset]) => [name, `(i32.const ${185_108 + offset})`]),
);

const LAYOUT = { stackFloor: 196_608, stackBytes: 524_288, breakAddress: 179_028 };
/** In the release's own stack, which is unused. src/sandbox/python/running-line.ts reads it. */
const FRAME_COUNT_ADDRESS = 1024;
/** Of `mp_obj_tuple_binary_op`, in the table of functions. */
const TUPLE_OPERATOR_INDEX = 98;
const OPERATOR = { ADD_IN_PLACE: 14, ADD: 27 };
const FUEL_PER_HOST_CALL = 50;
const chargeHostCall = print(burn(wat`(i32.const ${FUEL_PER_HOST_CALL})`));

/** The imports that do more than trap. */
const STAND_INS = {
  _emscripten_throw_longjmp: BEGIN_JUMP,
  emscripten_resize_heap: '(call $grow (local.get $0)) (i32.const 1)',
  mp_js_random_u32: '(i32.const 0)',
  mp_js_ticks_ms: '(i32.const 0)',
  mp_js_time_ms: '(f64.const 0)',
  proxy_js_free_obj: '(nop)',
  // Calling the one stand-in for a JavaScript object draws a number. 4 marks a float.
  call0: `${chargeHostCall}
    (i32.store (local.get $1) (i32.const 4))
    (f64.store offset=4 align=4 (local.get $1) (call $random))`,
  // A caller tries again with whatever its first part leaves unwritten.
  fd_write: `${chargeHostCall}
    (call $print (i32.load (local.get $1)) (i32.load offset=4 (local.get $1)))
    (i32.store (local.get $3) (i32.load offset=4 (local.get $1)))
    (i32.const 0)`,
};
const NO_SUCH_FILE = '(i32.const -44)';
const BAD_DESCRIPTOR = '(i32.const 8)';

export function prepareMicroPython(bytes) {
  const module = WasmModule.fromBinary(bytes);
  const exported = new Map(module.all('export').map(([, name, [, to]]) => [JSON.parse(name), to]));
  const imported = (pattern) =>
    module.all('import').flatMap(([, , name, [, to]]) => (pattern.test(name) ? [to] : []));
  const jumps = {
    beginJump: imported(/throw_longjmp/)[0],
    invokers: imported(/^"invoke_/),
    setThrew: exported.get('setThrew'),
  };

  module.replaceImports(
    (name) =>
      STAND_INS[name] ??
      (/^__syscall/.test(name) ? NO_SUCH_FILE : /^fd_/.test(name) ? BAD_DESCRIPTOR : null),
  );
  module.exportOnly(
    Object.fromEntries(Object.entries(EXPORTS).map(([name, own]) => [name, exported.get(own)])),
  );
  module.add(HOST_IMPORTS + METER_STATE);
  nameStackPointer(module);
  layOutMemory(module, LAYOUT);
  collectAtAnyTime(module, exported.get('mp_js_init'));
  allocateOnwards(module);
  trapOnOverflow(module);
  orderDicts(module);
  addOnlyPlainTuples(module);
  unwindByFlag(module, jumps);
  listFrames(module);
  // The collector cannot see WebAssembly's locals, so they are copied to the stack round each call.
  module.runPasses([
    'inlining-optimizing',
    'flatten',
    'simplify-locals-nonesting',
    'coalesce-locals',
    'vacuum',
    'spill-pointers',
    'simplify-locals',
    'coalesce-locals',
    'reorder-locals',
    'merge-blocks',
    'remove-unused-brs',
    'vacuum',
  ]);
  meter(module);
  return module.toBinary(['remove-unused-module-elements']);
}

/** The release collects only between calls from the host, so one long decision would fill it. */
function collectAtAnyTime(module, initialise) {
  const { gc_collect, gc_collect_start, gc_collect_end, gc_try_add_heap } = FUNCTIONS;
  const { pystack_start, pystack_cur, gc_stack_overflow } = STATE;
  module.setAside(initialise);
  module.add(`
    (func ${initialise} (param $stackWords i32) (param $heapBytes i32)
      (call ${initialise}.original (local.get $stackWords) (local.get $heapBytes))
      (i32.store ${STATE.gc_alloc_threshold} (i32.const -1)))

    ;; The host sets the limit.
    (func ${FUNCTIONS.gc_get_max_new_split} (result i32) (i32.const 0x7fffffff))

    (func ${gc_collect}
      (local $start i32) (local $end i32) (local $overflowed i32)
      (local $allocated i32) (local $blocks i32) (local $area i32)
      (local.set $allocated (i32.load ${STATE.gc_alloc_amount}))

      ;; Marking starts from Python's stack, so for one pass C's stack poses as that.
      (local.set $start (i32.load ${pystack_start}))
      (local.set $end (i32.load ${pystack_cur}))
      (i32.store ${pystack_start} (global.get ${STACK_POINTER}))
      (i32.store ${pystack_cur} (i32.const ${LAYOUT.stackFloor + LAYOUT.stackBytes}))
      (call ${gc_collect_start})
      (local.set $overflowed (i32.load ${gc_stack_overflow}))
      (i32.store ${pystack_start} (local.get $start))
      (i32.store ${pystack_cur} (local.get $end))
      (call ${gc_collect_start})
      (i32.store ${gc_stack_overflow} (i32.or (i32.load ${gc_stack_overflow}) (local.get $overflowed)))
      (call ${gc_collect_end})

      ;; A heap that is nearly full would be collected ever more often. Double it, up to 16 MB.
      (local.set $area ${STATE.area})
      (loop $areas
        (local.set $blocks
          (i32.add (local.get $blocks) (i32.shl (i32.load offset=8 (local.get $area)) (i32.const 2))))
        (br_if $areas (local.tee $area (i32.load (local.get $area)))))
      (if (i32.and
            (i32.lt_u (local.get $allocated) (i32.shr_u (local.get $blocks) (i32.const 2)))
            (i32.lt_u (local.get $blocks) (i32.const 600000)))
        (then (drop (call ${gc_try_add_heap} (i32.const 16))))))`);
}

/**
 * The search for two or more free blocks starts from the first free one each time, so a list of
 * tuples takes quadratic time. Here a small allocation leaves the holes before it to the next collection.
 */
function allocateOnwards(module) {
  const { gc_alloc } = FUNCTIONS;
  module.setAside(gc_alloc);
  module.add(`
    (func ${gc_alloc} (param $bytes i32) (param $flags i32) (result i32)
      (local $block i32) (local $area i32) (local $offset i32)
      (local.set $block (call ${gc_alloc}.original (local.get $bytes) (local.get $flags)))
      (if (i32.lt_u (i32.sub (local.get $bytes) (i32.const 17)) (i32.const 496)) (then
        (local.set $area ${STATE.area})
        (loop $areas
          (local.set $offset (i32.sub (local.get $block) (i32.load offset=16 (local.get $area))))
          (if (i32.lt_u (local.get $offset) (i32.shl (i32.load offset=8 (local.get $area)) (i32.const 6)))
            (then
              (i32.store offset=24 (local.get $area) (i32.shr_u (local.get $offset) (i32.const 6)))
              (i32.store ${STATE.gc_last_free_area} (local.get $area)))
            (else (br_if $areas (local.tee $area (i32.load (local.get $area)))))))))
      (local.get $block))`);
}

/** Python's own checks raise an error that a program could catch. */
function trapOnOverflow(module) {
  module.add(`(func ${FUNCTIONS.mp_cstack_check} (nop))`);
  const allocate = FUNCTIONS.mp_pystack_alloc;
  module.setAside(allocate);
  module.add(`
    (func ${allocate} (param $bytes i32) (result i32)
      (if (i32.gt_u (local.get $bytes) (i32.sub (i32.load ${STATE.pystack_end}) (i32.load ${STATE.pystack_cur})))
        (then (call $overflow)))
      (call ${allocate}.original (local.get $bytes)))`);
}

/** Adding an instance of a subclass to a tuple would read it as a tuple. Now its `__radd__` is asked. */
function addOnlyPlainTuples(module) {
  const operate = module.table[TUPLE_OPERATOR_INDEX];
  const is = (operator) => `(i32.eq (local.get $operator) (i32.const ${operator}))`;
  module.setAside(operate);
  module.add(`
    (func ${operate} (param $operator i32) (param $left i32) (param $right i32) (result i32)
      (if (i32.and
            (i32.or ${is(OPERATOR.ADD)} ${is(OPERATOR.ADD_IN_PLACE)})
            (i32.eqz (i32.and (local.get $right) (i32.const 3))))
        (then (if (i32.and (i32.load16_u offset=4 (i32.load (local.get $right))) (i32.const ${INSTANCE_TYPE}))
          (then (return (i32.const 0))))))
      (call ${operate}.original (local.get $operator) (local.get $left) (local.get $right)))`);
}

/** Keeps a list of the Python functions that are running, from which a trap gets its line. */
function listFrames(module) {
  const at = wat`(i32.const ${FRAME_COUNT_ADDRESS})`;
  const count = (step) => wat`(i32.store ${at} (i32.add (i32.load ${at}) (i32.const ${step})))`;
  module.functions.get(FUNCTIONS.mp_execute_bytecode).surround(
    wat`(block ${count(1)}
      (i32.store (i32.add ${at} (i32.shl (i32.load ${at}) (i32.const 2))) (local.get $0)))`,
    count(-1),
  );
}
