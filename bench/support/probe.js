// Loaded into a server under test, to say what it has used.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('message', () => process.send(process.resourceUsage()));
  process.on('disconnect', () => process.exit(1));
  process.channel.unref();
}
