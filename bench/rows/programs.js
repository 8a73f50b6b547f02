import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { SIMPLE_PROGRAMS } from '../support/programs.js';

const TARGETS = [
  ['javascript', 'JavaScript', 25],
  ['python', 'Python', 200],
];

export async function measure(report) {
  for (const [language, title, atMost] of TARGETS) {
    const thread = new Worker(new URL('../support/program-ticks.js', import.meta.url), {
      workerData: { language, source: SIMPLE_PROGRAMS[language] },
    });
    const [[ours, theirs]] = await once(thread, 'message');
    const work = `A tick of silent Capture the Flag, 6 a side, with ${title} on one side`;
    report.addRatio({ work, ours, beside: 'Built-in', theirs, unit: ' µs', atMost });
  }
}
