import { findProgram, LOOPBACK, sparePort, temporaryFolder } from './host.js';
import { Service } from './service.js';

/** A Redis that is ready to `start`. It saves nothing, so a restart empties it. */
export async function createRedis(extraSettings = {}) {
  const program = findProgram('redis-server', 'redis-server');
  const port = await sparePort();
  const settings = {
    bind: LOOPBACK,
    port,
    save: '',
    'maxmemory-policy': 'noeviction',
    ...extraSettings,
  };
  return new Service(`redis://${LOOPBACK}:${port}`, {
    program,
    args: Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]),
    folder: temporaryFolder('redis'),
    crashSignal: 'SIGKILL',
  });
}
