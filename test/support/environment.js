import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** The servers of shared-server.ts. This module outlives each test file, and ends with the worker. */
const sharedServers = new Map();
process.on('exit', () => sharedServers.forEach((server) => server.discard()));

/**
 * Jest's Node environment, with an ordinary global object. In Jest's own, each use of `Math` or
 * `Infinity` calls out of the engine and through a proxy, and the rules run many times slower.
 * Jest has no option for how the context is made, so the function is replaced for that one call.
 */
export default class extends TestEnvironment {
  constructor(config, context) {
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    try {
      super(config, context);
    } finally {
      vm.createContext = createContext;
    }
    this.global.sharedServers = sharedServers;
  }
}
