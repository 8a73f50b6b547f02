// Loaded into a server under test, to say what it has used and when one of its threads last ended.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  let threadEndedAt = null;
  process.on('worker', (thread) => thread.on('exit', () => (threadEndedAt = Date.now())));
  process.on('message', () => process.send({ ...process.resourceUsage(), threadEndedAt }));
  process.on('disconnect', () => process.exit(1));
  process.channel.unref();
}
