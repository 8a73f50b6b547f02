// Emscripten does `longjmp` with a JavaScript exception, and so sends each call that might be jumped
// out of through the host. Here a jump sets a flag instead, and each function on the way returns.
// That is several times faster, burns fuel like any other work, and needs no import.
import { STACK_POINTER } from './meter.js';
import { wat, WasmFunction } from './wasm-module.js';

/** The body of the import that began a jump. */
export const BEGIN_JUMP = '(global.set $isJumping (i32.const 1))';

/**
 * `invokers` are the functions that took a table index and its arguments, and caught a jump.
 * `setThrew` tells the caller's own code that one was caught.
 */
export function unwindByFlag(module, { beginJump, invokers, setThrew }) {
  module.add('(global $isJumping (mut i32) (i32.const 0))');
  const mayJump = module.callersOf(beginJump, ...invokers);
  const { table } = module;
  const types = new Map(module.all('type').map(([, name, [, ...parts]]) => [name, parts]));
  const resultTypeOf = ([word, ...parts]) => {
    if (word === 'call') return module.functions.get(parts[0]).resultType;
    const [, name] = parts.find(([kind]) => kind === 'type');
    return new WasmFunction(['func', name, ...types.get(name)]).resultType;
  };

  for (const owner of module.functions.values()) {
    const leave = owner.resultType ? wat`(return (${`${owner.resultType}.const`} 0))` : ['return'];
    const followed = (call, type, ifJumping) => {
      const check = wat`(if (global.get $isJumping) (then ${ifJumping}))`;
      if (!type) return ['block', call, check];
      const value = owner.scratch('returned', type);
      return wat`(block (result ${type}) (local.set ${value} ${call}) ${check} (local.get ${value}))`;
    };

    const invoke = ([, invoker, index, ...values]) => {
      const { params, results, resultType } = module.functions.get(invoker);
      const [stack, target] = [owner.scratch('stack'), owner.scratch('target')];
      const signature = [...params.slice(1).map(([, type]) => ['param', type]), ...results];
      const call =
        index[0] === 'i32.const'
          ? ['call', table[index[1]], ...values]
          : ['call_indirect', ...signature, ...values, ['local.get', target]];
      const land = wat`(block
        (global.set $isJumping (i32.const 0))
        (global.set ${STACK_POINTER} (local.get ${stack}))
        (call ${setThrew} (i32.const 1) (i32.const 0)))`;
      return [
        'block',
        ...results,
        wat`(local.set ${stack} (global.get ${STACK_POINTER}))`,
        wat`(local.set ${target} ${index})`,
        followed(call, resultType, land),
      ];
    };

    owner.rewrite((node) => {
      const [word, callee] = node;
      if (word === 'call' && invokers.includes(callee)) return invoke(node);
      const isWatched = word === 'call_indirect' || (word === 'call' && mayJump.has(callee));
      return isWatched ? followed(node, resultTypeOf(node), leave) : null;
    });
  }
}
