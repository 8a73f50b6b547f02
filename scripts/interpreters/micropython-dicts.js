// Gives MicroPython's dicts the order of insertion, on which Python's programmers rely.
//
// A map is three words: its count and flags, its room, and its table of keys and values. The rest of
// MicroPython walks that table and skips the gaps. So here entries are appended to it, and behind it
// lie the number of entries that are taken, and then a hash index of them.

/** By their names in MicroPython's source. */
const [m_malloc, gc_nbytes, qstr_hash, mp_unary_op] = ['$7', '$25', '$36', '$329'];
const [mp_map_init, mp_map_lookup, mp_obj_equal] = ['$386', '$390', '$408'];
const [dict_update, mp_obj_tuple_unary_op] = ['$481', '$761'];
const [DICT_TYPE, LOOKUP_CACHE] = [93_328, 185_364];

const FLAG = { ONLY_QSTRS: 1, LINEAR: 4, ONE_ENTRY: 8 };
const KIND = { ADD: 1, REMOVE: 2 };
const DELETED = 4;
const HASH = 6;
export const INSTANCE_TYPE = 0x200;

const get = (name) => `(local.get $${name})`;
const isQstr = (key) => `(i32.eq (i32.and ${key} (i32.const 7)) (i32.const 2))`;
const entry = (table, index) => `(i32.add ${table} (i32.shl ${index} (i32.const 3)))`;
/** The index has more than half as many slots again as the table, and a power of two. */
const indexShift = (room) => `(i32.clz (i32.add ${room} (i32.shr_u ${room} (i32.const 1))))`;
const lastSlot = (room) => `(i32.shr_u (i32.const -1) ${indexShift(room)})`;
const firstSlot = (key, room) =>
  `(i32.shr_u (i32.mul (call $hashOf ${key}) (i32.const 0x9e3779b1)) ${indexShift(room)})`;
const nextSlot = `(local.set $slot
  (i32.and (i32.add ${get('slot')} (i32.const 1)) ${lastSlot(get('room'))}))`;
/** Holds the number of an entry from 1, or 0. `$taken` is the address of the count before the index. */
const slot = `(i32.add ${get('taken')} (i32.shl (i32.add ${get('slot')} (i32.const 1)) (i32.const 2)))`;
const cacheByte = `(i32.add (i32.const ${LOOKUP_CACHE})
  (i32.and (i32.shr_u ${get('key')} (i32.const 2)) (i32.const 127)))`;
const addToHead = (amount) =>
  `(i32.store ${get('map')} (i32.add (i32.load ${get('map')}) (i32.const ${amount})))`;

const MAPS = `
  (func $newTable (param $room i32) (result i32)
    (if (i32.eqz ${get('room')}) (then (return (i32.const 0))))
    (if (i32.gt_u ${get('room')} (i32.const 0x4000000)) (then (return (call ${m_malloc} (i32.const 0x40000000)))))
    (call ${m_malloc} (i32.add (i32.shl ${get('room')} (i32.const 3))
      (i32.shl (i32.add ${lastSlot(get('room'))} (i32.const 2)) (i32.const 2)))))

  (func ${mp_map_init} (param $map i32) (param $room i32)
    (i32.store offset=8 ${get('map')} (call $newTable ${get('room')}))
    (i32.store offset=4 ${get('map')} ${get('room')})
    (i32.store ${get('map')} (i32.const ${FLAG.ONLY_QSTRS})))

  (func $hashOf (param $key i32) (result i32)
    (if (result i32) ${isQstr(get('key'))}
      (then (call ${qstr_hash} (i32.shr_u ${get('key')} (i32.const 3))))
      (else (i32.shr_s (call ${mp_unary_op} (i32.const ${HASH}) ${get('key')}) (i32.const 1)))))

  ;; Moves the entries to a new table, with no gaps and with room for more.
  (func $rebuild (param $map i32)
    (local $room i32) (local $table i32) (local $taken i32) (local $count i32) (local $slot i32)
    (local $old i32) (local $oldRoom i32) (local $index i32) (local $key i32)
    (local.set $room (i32.shr_u (i32.load ${get('map')}) (i32.const 3)))
    (local.set $room (i32.add (i32.add ${get('room')} (i32.shr_u ${get('room')} (i32.const 1))) (i32.const 4)))
    (local.set $table (call $newTable ${get('room')}))
    (local.set $taken ${entry(get('table'), get('room'))})
    (local.set $old (i32.load offset=8 ${get('map')}))
    (local.set $oldRoom (i32.load offset=4 ${get('map')}))
    (loop $entries (if (i32.lt_u ${get('index')} ${get('oldRoom')}) (then
      (local.set $key (i32.load ${entry(get('old'), get('index'))}))
      (if (i32.and ${get('key')} (i32.const ${~DELETED})) (then
        (local.set $slot ${firstSlot(get('key'), get('room'))})
        (loop $probe (if (i32.load ${slot}) (then ${nextSlot} (br $probe))))
        (i64.store ${entry(get('table'), get('count'))} (i64.load ${entry(get('old'), get('index'))}))
        (i32.store ${slot} (local.tee $count (i32.add ${get('count')} (i32.const 1))))))
      (local.set $index (i32.add ${get('index')} (i32.const 1)))
      (br $entries))))
    (i32.store ${get('taken')} ${get('count')})
    (i32.store offset=4 ${get('map')} ${get('room')})
    (i32.store offset=8 ${get('map')} ${get('table')}))

  ;; Most names are found at once, where a name like them was found last.
  (func ${mp_map_lookup} (param $map i32) (param $key i32) (param $kind i32) (result i32)
    (local $index i32) (local $entry i32)
    (if (i32.and
          (i32.ne ${get('kind')} (i32.const ${KIND.REMOVE}))
          (i32.lt_u (local.tee $index (i32.load8_u ${cacheByte})) (i32.load offset=4 ${get('map')})))
      (then
        (local.set $entry ${entry(`(i32.load offset=8 ${get('map')})`, get('index'))})
        (if (i32.eq (i32.load ${get('entry')}) ${get('key')}) (then (return ${get('entry')})))))
    (if (result i32) (i32.and (i32.load ${get('map')}) (i32.const ${FLAG.LINEAR}))
      (then (call ${mp_map_lookup}.original ${get('map')} ${get('key')} ${get('kind')}))
      (else (call $search ${get('map')} ${get('key')} ${get('kind')}))))

  (func $search (param $map i32) (param $key i32) (param $kind i32) (result i32)
    (local $room i32) (local $table i32) (local $taken i32) (local $slot i32)
    (local $number i32) (local $entry i32) (local $other i32)
    (loop $again (block $needsRoom
      (local.set $table (i32.load offset=8 ${get('map')}))
      (if (i32.eqz (local.tee $room (i32.load offset=4 ${get('map')}))) (then
        (br_if $needsRoom (i32.eq ${get('kind')} (i32.const ${KIND.ADD})))
        (return (i32.const 0))))
      (local.set $taken ${entry(get('table'), get('room'))})
      ;; A copy has entries but no index.
      (br_if $needsRoom
        (i32.lt_u (i32.load ${get('taken')}) (i32.shr_u (i32.load ${get('map')}) (i32.const 3))))

      (local.set $slot ${firstSlot(get('key'), get('room'))})
      (loop $probe (if (local.tee $number (i32.load ${slot})) (then
        (local.set $number (i32.sub ${get('number')} (i32.const 1)))
        (local.set $other (i32.load (local.tee $entry ${entry(get('table'), get('number'))})))
        (block $differs (block $same
          (br_if $same (i32.eq ${get('other')} ${get('key')}))
          (br_if $differs (i32.eq ${get('other')} (i32.const ${DELETED})))
          (br_if $differs (i32.and ${isQstr(get('other'))} ${isQstr(get('key'))}))
          (br_if $differs (i32.eqz (call ${mp_obj_equal} ${get('other')} ${get('key')}))))
          (if (i32.eq ${get('kind')} (i32.const ${KIND.REMOVE})) (then
            (i32.store ${get('entry')} (i32.const ${DELETED}))
            ${addToHead(-FLAG.ONE_ENTRY)}))
          (i32.store8 ${cacheByte} ${get('number')})
          (return ${get('entry')}))
        ${nextSlot}
        (br $probe))))

      (if (i32.ne ${get('kind')} (i32.const ${KIND.ADD})) (then (return (i32.const 0))))
      (br_if $needsRoom (i32.eq (local.tee $number (i32.load ${get('taken')})) ${get('room')}))
      (local.set $entry ${entry(get('table'), get('number'))})
      (i64.store ${get('entry')} (i64.extend_i32_u ${get('key')}))
      (i32.store ${get('taken')} (local.tee $number (i32.add ${get('number')} (i32.const 1))))
      (i32.store ${slot} ${get('number')})
      ${addToHead(FLAG.ONE_ENTRY)}
      (if (i32.eqz ${isQstr(get('key'))})
        (then (i32.store ${get('map')} (i32.and (i32.load ${get('map')}) (i32.const ${~FLAG.ONLY_QSTRS})))))
      (return ${get('entry')}))
      (call $rebuild ${get('map')})
      (br $again))
    (unreachable))`;

/** The release adds up the hashes of a tuple's items, so a grid's cells share a few dozen. */
const TUPLE_HASH = `
  (func ${mp_obj_tuple_unary_op} (param $operator i32) (param $tuple i32) (result i32)
    (local $hash i32) (local $index i32)
    (if (i32.ne ${get('operator')} (i32.const ${HASH}))
      (then (return (call ${mp_obj_tuple_unary_op}.original ${get('operator')} ${get('tuple')}))))
    (loop $items (if (i32.lt_u ${get('index')} (i32.load offset=4 ${get('tuple')})) (then
      (local.set $hash (i32.mul (i32.const 0x85ebca6b) (i32.add (i32.rotl ${get('hash')} (i32.const 13))
        (call $hashOf (i32.load offset=8 (i32.add ${get('tuple')} (i32.shl ${get('index')} (i32.const 2))))))))
      (local.set $index (i32.add ${get('index')} (i32.const 1)))
      (br $items))))
    (i32.or (i32.shr_u ${get('hash')} (i32.const 1)) (i32.const 1)))`;

/** `dict(counter)` would take a subclass of dict for a list of pairs. Its instance wraps a real one. */
const UPDATE_FROM_SUBCLASS = `
  (func ${dict_update} (param $count i32) (param $values i32) (param $named i32) (result i32)
    (local $from i32) (local $inner i32)
    (block $plain
      (br_if $plain (i32.ne ${get('count')} (i32.const 2)))
      (br_if $plain (i32.and (local.tee $from (i32.load offset=4 ${get('values')})) (i32.const 3)))
      (br_if $plain (i32.eqz (i32.and (i32.load offset=4 (i32.load ${get('from')})) (i32.const ${INSTANCE_TYPE}))))
      (br_if $plain (i32.le_u (call ${gc_nbytes} ${get('from')}) (i32.const 16)))
      (br_if $plain (i32.and (local.tee $inner (i32.load offset=16 ${get('from')})) (i32.const 3)))
      (br_if $plain (i32.ne (i32.load ${get('inner')}) (i32.const ${DICT_TYPE})))
      (i32.store offset=4 ${get('values')} ${get('inner')}))
    (call ${dict_update}.original ${get('count')} ${get('values')} ${get('named')}))`;

export function orderDicts(module) {
  [mp_map_lookup, mp_obj_tuple_unary_op, dict_update].forEach((name) => module.setAside(name));
  module.add(MAPS + TUPLE_HASH + UPDATE_FROM_SUBCLASS);
}
