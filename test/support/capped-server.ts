import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Deployment } from './deployment.js';
import { party, rpgMatch } from './rpg-inputs.js';
import type { Variables } from './scrimmage-process.js';

const MAX_HEAP_MIB = 256;
const MAX_PEAK_MIB = 512;
const PROBE_PAUSE_MILLISECONDS = 20;

/** The built service at two threads, which V8 ends if a heap passes the cap. It needs Linux. */
export class CappedServer extends Deployment {
  constructor(settings: Variables = {}) {
    super({ NODE_OPTIONS: `--max-old-space-size=${MAX_HEAP_MIB}`, ...settings });
  }

  /** The most that any one of its processes has had resident, since `forgetPeak` or its start. */
  get peakMib(): number {
    return Math.max(
      ...this.running.map(({ pid }) => {
        const status = readFileSync(`/proc/${pid}/status`, 'utf8');
        return Number(/VmHWM:\s*(\d+) kB/.exec(status)![1]) / 1024;
      }),
    );
  }

  /** Lowers the peak to what is resident now. */
  forgetPeak(): void {
    for (const { pid } of this.running) writeFileSync(`/proc/${pid}/clear_refs`, '5');
  }

  /** Gives the work's value, and how many other requests were answered while it was under way. */
  async beside<Value>(work: Promise<Value>): Promise<{ value: Value; answered: number }> {
    let isOver = false;
    let answered = 0;
    const probe = async () => {
      while (!isOver) {
        await this.api.get('/health/ready');
        if (!isOver) answered++;
        await sleep(PROBE_PAUSE_MILLISECONDS);
      }
    };
    const [value] = await Promise.all([work.finally(() => (isOver = true)), probe()]);
    return { value, answered };
  }

  private get running() {
    return this.processes.filter(({ isRunning }) => isRunning);
  }
}

/** A capped server for the enclosing file. After each test it must answer, and be under 512 MiB. */
export function useCappedServer(settings: Variables = {}): CappedServer {
  const server = new CappedServer(settings);
  beforeAll(() => server.start());
  afterEach(async () => {
    await server.api.get('/health/live');
    const { peakMib } = server;
    if (process.env.SHOW_PEAKS)
      process.stderr.write(`${Math.round(peakMib)} MiB: ${expect.getState().currentTestName}\n`);
    server.forgetPeak();
    expect(peakMib).toBeLessThan(MAX_PEAK_MIB);
  });
  afterAll(() => server.dispose());
  return server;
}

/** One ArchMage whose free spells hit 100 Bards in every round: 510,000 events, with long names. */
export function hugeMatch(maxActions = 10_000) {
  const named = ({ members }: ReturnType<typeof party>) => ({
    members: members.map((member, index) => ({ ...member, name: String(index).padEnd(100, 'x') })),
  });
  const rules = {
    maxActions,
    exactGold: false,
    spellManaCost: 0,
    classOverrides: [
      { class: 'ARCHMAGE', intelligence: 1, health: 1_000_000 },
      { class: 'BARD', health: 1_000_000 },
    ],
  };
  const choir = party(...Array<string>(100).fill('BARD'));
  return rpgMatch(named(party('ARCHMAGE')), named(choir), rules, { seed: 'huge' });
}
