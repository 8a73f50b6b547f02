// Builds a sight from the wire (src/sandbox/core/wire.ts) in QuickJS's own structures. A literal adds
// its fields one by one, which takes five times as long as making the object with its finished shape.
//
// A value is 64 bits: a tag, then an integer or an address. A template is a value too, as
// src/sandbox/javascript/template.ts describes.
import { STACK_POINTER } from './meter.js';

const [JS_MALLOC, NEW_OBJECT_FROM_SHAPE] = ['$20', '$235'];
const TAG = { BOOLEAN: 1n << 32n, NULL: 2n << 32n, FIRST_COUNTED: -9n << 32n, OBJECT: -1n << 32n };
/** Is taken from the bits of a float, to make it a value. */
const FLOAT_OFFSET = 0x7ff8000an << 32n;
const CLASS = { OBJECT: 1, ARRAY: 2 };
const IN_FLOATS = -1_000_000_000;

const [classOf, shapeOf, fieldsOf, itemsOf, fieldCountOf] = [
  'i32.load16_u offset=6',
  'i32.load offset=20',
  'i32.load offset=24',
  'i32.load offset=36',
  'i32.load offset=32',
].map((load) => (local) => `(${load} (local.get ${local}))`);
const slot = (row, index) => `(i32.add ${row} (i32.shl ${index} (i32.const 3)))`;
const next = (cursor, type, bytes) => `(${type}.load (global.get ${cursor}))
  (global.set ${cursor} (i32.add (global.get ${cursor}) (i32.const ${bytes})))`;
const nextInt = `(block (result i32) ${next('$intAt', 'i32', 4)})`;
const forEachIndex = (body) => `
  (loop $each (if (i32.lt_u (local.get $index) (local.get $count)) (then
    ${body}
    (local.set $index (i32.add (local.get $index) (i32.const 1)))
    (br $each))))`;

/** The body of a function that makes an object with the shape of `$template`. */
const newRecord = (valueOf) => `
    (local $shape i32) (local $count i32) (local $index i32) (local $stack i32) (local $fields i32)
    (local.set $shape ${shapeOf('$template')})
    (local.set $count ${fieldCountOf('$shape')})
    (local.set $stack (global.get ${STACK_POINTER}))
    (global.set ${STACK_POINTER}
      (local.tee $fields (i32.sub (local.get $stack) (i32.shl (local.get $count) (i32.const 4)))))
    ${forEachIndex(`(i64.store ${slot('(local.get $fields)', '(local.get $index)')}
      ${valueOf(`(i64.load ${slot(fieldsOf('$template'), '(local.get $index)')})`)})`)}
    (call $newObject (local.get $context) (local.get $shape) (i32.const ${CLASS.OBJECT}) (local.get $fields))
    (global.set ${STACK_POINTER} (local.get $stack))`;

/** The body of a function that makes an array. */
const newList = (count, item) => `
    (local $count i32) (local $index i32) (local $items i32) (local $list i64) (local $at i32)
    (if (local.tee $count ${count}) (then (local.set $items
      (call ${JS_MALLOC} (local.get $context) (i32.shl (local.get $count) (i32.const 3))))))
    ${forEachIndex(`(i64.store ${slot('(local.get $items)', '(local.get $index)')}
      ${item})`)}
    (local.set $list (call $newObject (local.get $context)
      (i32.load offset=36 (local.get $context)) (i32.const ${CLASS.ARRAY}) (i32.const 0)))
    (local.set $at (i32.wrap_i64 (local.get $list)))
    ;; Its room, its items, their count, and its length
    (i32.store offset=32 (local.get $at) (local.get $count))
    (i32.store offset=36 (local.get $at) (local.get $items))
    (i32.store offset=40 (local.get $at) (local.get $count))
    (i32.store ${fieldsOf('$at')} (local.get $count))
    (local.get $list)`;

/** `$readSight` takes the arguments of a call: a template, the known texts and the fixed values. */
export const SIGHT_READER = `
  ;; Where a sight begins. The host sets them.
  (global $sightInts (mut i32) (i32.const 0))
  (global $sightFloats (mut i32) (i32.const 0))
  (global $intAt (mut i32) (i32.const 0))
  (global $floatAt (mut i32) (i32.const 0))

  (func $readSight (param $context i32) (param $arguments i32) (result i64)
    (global.set $intAt (global.get $sightInts))
    (global.set $floatAt (global.get $sightFloats))
    (call $readPart (local.get $context) (local.get $arguments) (i64.load (local.get $arguments))))

  (func $readPart (param $context i32) (param $arguments i32) (param $template i64) (result i64)
    (local $at i32) (local $inner i64)
    (local.set $at (i32.wrap_i64 (local.get $template)))
    (if (i64.ge_s (local.get $template) (i64.const 0))
      (then (return (call $readScalar (local.get $context) (local.get $arguments) (local.get $at)))))
    (if (i32.eq ${classOf('$at')} (i32.const ${CLASS.OBJECT}))
      (then (return (call $readRecord (local.get $context) (local.get $arguments) (local.get $at)))))
    (local.set $inner (i64.load offset=8 ${itemsOf('$at')}))
    (if (i32.load ${itemsOf('$at')})
      (then (return (call $readList (local.get $context) (local.get $arguments) (local.get $inner)))))
    (if (result i64) ${nextInt}
      (then (call $readPart (local.get $context) (local.get $arguments) (local.get $inner)))
      (else (i64.const ${TAG.NULL}))))

  (func $readScalar (param $context i32) (param $arguments i32) (param $kind i32) (result i64)
    (local $whole i32) (local $float f64)
    (block $number (block $integer (block $boolean (block $text (block $fixed
      (br_table $number $integer $boolean $text $fixed (local.get $kind)))
      (return (call $copy (local.get $context)
        (call $item (i32.load offset=16 (local.get $arguments)) (i32.sub (local.get $kind) (i32.const 4))))))
      (return (call $share (call $item (i32.load offset=8 (local.get $arguments)) ${nextInt}))))
      (return (i64.or (i64.const ${TAG.BOOLEAN}) (i64.extend_i32_u ${nextInt}))))
      (br_if $number (i32.eq (local.tee $whole ${nextInt}) (i32.const ${IN_FLOATS})))
      (return (i64.extend_i32_u (local.get $whole))))
    (local.set $float (block (result f64) ${next('$floatAt', 'f64', 8)}))
    ;; The addition gives any NaN the one form that is not taken for a tag.
    (i64.sub (i64.reinterpret_f64 (f64.add (local.get $float) (f64.const -0))) (i64.const ${FLOAT_OFFSET})))

  (func $item (param $array i32) (param $index i32) (result i64)
    (if (i32.ge_u (local.get $index) (i32.load offset=40 (local.get $array))) (then (unreachable)))
    (i64.load ${slot(itemsOf('$array'), '(local.get $index)')}))

  ;; The same value, with one more reference to it.
  (func $share (param $value i64) (result i64)
    (local $at i32)
    (if (i64.ge_u (local.get $value) (i64.const ${TAG.FIRST_COUNTED})) (then
      (i32.store (local.tee $at (i32.wrap_i64 (local.get $value)))
        (i32.add (i32.load (local.get $at)) (i32.const 1)))))
    (local.get $value))

  (func $newObject (param $context i32) (param $shape i32) (param $class i32) (param $fields i32) (result i64)
    (i32.store (local.get $shape) (i32.add (i32.load (local.get $shape)) (i32.const 1)))
    (call ${NEW_OBJECT_FROM_SHAPE} (local.get $context) (local.get $shape) (local.get $class) (local.get $fields)))

  ;; Of plain data, to any depth.
  (func $copy (param $context i32) (param $value i64) (result i64)
    (local $at i32)
    (local.set $at (i32.wrap_i64 (local.get $value)))
    (if (i64.lt_u (local.get $value) (i64.const ${TAG.OBJECT}))
      (then (return (call $share (local.get $value)))))
    (if (result i64) (i32.eq ${classOf('$at')} (i32.const ${CLASS.OBJECT}))
      (then (call $copyRecord (local.get $context) (local.get $at)))
      (else (call $copyList (local.get $context) (local.get $at)))))

  (func $readRecord (param $context i32) (param $arguments i32) (param $template i32) (result i64)
    ${newRecord((field) => `(call $readPart (local.get $context) (local.get $arguments) ${field})`)})

  (func $copyRecord (param $context i32) (param $template i32) (result i64)
    ${newRecord((field) => `(call $copy (local.get $context) ${field})`)})

  (func $readList (param $context i32) (param $arguments i32) (param $item i64) (result i64)
    ${newList(nextInt, '(call $readPart (local.get $context) (local.get $arguments) (local.get $item))')})

  (func $copyList (param $context i32) (param $array i32) (result i64)
    ${newList(
      '(i32.load offset=40 (local.get $array))',
      '(call $copy (local.get $context) (call $item (local.get $array) (local.get $index)))',
    )})`;
