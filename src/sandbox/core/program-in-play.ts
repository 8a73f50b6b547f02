import { bytesToHex } from '@noble/hashes/utils.js';
import type { Printed, ProgramStart, RunningProgram } from '../../engine/programs/sandbox.js';
import { SeededRandom } from '../../engine/random.js';
import { AnswerReader } from './answer-reader.js';
import { attempt, type Attempt } from './interpreter.js';
import { MAX_KEPT_BYTES } from './machine-pool.js';
import type { Machine } from './machine.js';
import { Output } from './output.js';
import type { Installation, Runner } from './runner.js';
import { SightWriter } from './sight-writer.js';
import { rowsOf, type Rows, type Wire } from './wire.js';

const DEFINITION = /\b(?:def|function|const|let|var) +decide\b|^[ \t]*decide *[(=:]/;

export class ProgramInPlay implements RunningProgram {
  fuel = 0;
  private readonly installation: Installation;
  private readonly writer: SightWriter;
  private readonly reader: AnswerReader;
  private wire: Wire;
  private rows: Rows | undefined;
  /** From the first decision until the end. */
  private running: Attempt | undefined;
  private hasEnded = false;
  private random: SeededRandom | undefined;
  private readonly output = new Output();

  constructor(
    private readonly runner: Runner,
    private readonly start: ProgramStart,
  ) {
    this.installation = runner.install(start.protocol);
    this.wire = this.installation.wire;
    this.writer = new SightWriter(this.installation.plan);
    this.reader = new AnswerReader(this.writer.texts);
  }

  decide(sight: object): unknown {
    if (this.hasEnded) throw new Error('The program has ended.');
    const running = this.running ?? this.open();
    const { machine } = running;
    const { interpreter } = this.runner;
    const needed = this.writer.write(sight, this.rowsIn(machine));
    attempt(running, this.budget, () => {
      if (needed > this.wire.capacity) {
        this.wire = interpreter.openWire(machine, 2 * needed);
        this.rows = undefined;
        this.writer.write(sight, this.rowsIn(machine));
      }
      interpreter.decide(machine);
    });
    return this.reader.read(this.rowsIn(machine));
  }

  takeOutput(): Printed {
    return this.output.take();
  }

  end(): void {
    this.hasEnded = true;
    if (!this.running) return;
    this.runner.interpreter.pool.giveBack(this.running.machine);
    this.running = undefined;
  }

  /** For the next decision, or for starting. */
  private get budget(): number {
    const { decisionFuel, matchFuel } = this.start;
    return Math.floor(Math.min(decisionFuel, matchFuel - this.fuel));
  }

  /** Runs the top level, or goes on from where it left an earlier match. */
  private open(): Attempt {
    const { runner, installation, budget } = this;
    const { interpreter } = runner;
    const script = runner.prepare(this.start.code.source);
    const known = script.opening;
    const opening = known?.installation === installation && known.fuel <= budget ? known : null;
    const machine = interpreter.pool.take(
      opening?.snapshot ?? runner.compile(script, installation),
    );
    machine.output = this.output;
    machine.draw = () => this.draw();
    const running = (this.running = {
      interpreter,
      machine,
      script,
      explainFuel: () => this.explainFuel(),
      fallbackLine: () => lineOfDecide(script.source),
      charge: (fuel: number) => void (this.fuel += fuel),
    });

    if (opening) {
      this.fuel = opening.fuel;
      this.output.add(opening.output);
      return running;
    }
    if (!attempt(running, budget, () => interpreter.load(machine, script)))
      throw runner.lacksDecide();
    if (!this.random && machine.bytes.length <= MAX_KEPT_BYTES) {
      const output = this.output.copyBytes();
      script.opening = { installation, snapshot: machine.snapshot(), fuel: this.fuel, output };
    }
    return running;
  }

  private draw(): number {
    return (this.random ??= new SeededRandom(bytesToHex(this.start.randomSeed))).fraction();
  }

  private rowsIn(machine: Machine): Rows {
    // Growing the memory empties every view of it.
    if (!this.rows?.ints.length) this.rows = rowsOf(machine, this.wire);
    return this.rows;
  }

  private explainFuel(): string {
    const { decisionFuel, matchFuel } = this.start;
    return this.fuel >= Math.floor(matchFuel)
      ? `The program has burnt all ${matchFuel} units of fuel for the match (rules.matchFuel). Do less in each tick, such as by keeping a result for the next.`
      : `The program has burnt all ${decisionFuel} units of fuel for one decision (rules.decisionFuel). Look for a loop that never ends, or spread the work over several ticks.`;
  }
}

function lineOfDecide(source: string): number | undefined {
  return source.split('\n').findIndex((line) => DEFINITION.test(line)) + 1 || undefined;
}
