// Checks and starts the programs of one language. What it remembers changes only how long that takes.
import { ProgramFailure, type Protocol, type SourcePlace } from '../../engine/programs/sandbox.js';
import {
  attempt,
  compileScript,
  PARSING_FUEL,
  type Interpreter,
  type Script,
} from './interpreter.js';
import type { Snapshot } from './machine.js';
import { Recent } from './recent.js';
import { planOf, type SightPlan } from './sight-plan.js';
import { FIRST_CAPACITY, type Wire } from './wire.js';

const MAX_KEPT_SCRIPTS = 16;
/** Fewer, since they are kept whatever their size. */
const MAX_KEPT_COMPILATIONS = 4;
/** For running a source to see what it defines. */
const CHECKING_FUEL = PARSING_FUEL / 4;

/** An interpreter that is ready for any program of one game. */
export interface Installation {
  plan: SightPlan;
  snapshot: Snapshot;
  wire: Wire;
}

/** A program whose top level has run, and drawn no random number. Any match can go on from it. */
export interface Opening {
  installation: Installation;
  snapshot: Snapshot;
  fuel: number;
  output: Uint8Array;
}

type Compilation = Pick<Opening, 'installation' | 'snapshot'>;

export interface KnownScript extends Script {
  opening?: Opening;
}

export class Runner {
  private readonly scripts = new Recent<string, KnownScript | ProgramFailure>(MAX_KEPT_SCRIPTS);
  private readonly compilations = new Recent<Script, Compilation>(MAX_KEPT_COMPILATIONS);
  private readonly installations = new WeakMap<Protocol, Installation>();

  constructor(readonly interpreter: Interpreter) {}

  check(source: string): (SourcePlace & { message: string }) | null {
    try {
      if (this.mayDefineDecide(this.prepare(source))) return null;
      throw this.lacksDecide();
    } catch (error) {
      if (!(error instanceof ProgramFailure)) throw error;
      return { line: 1, column: 1, ...error.place, message: error.message };
    }
  }

  lacksDecide(): ProgramFailure {
    const message = `The program defines no function called decide. Add one at its top level: ${this.interpreter.signature}`;
    return new ProgramFailure('ERROR', message, { line: 1, column: 1 });
  }

  /** Throws a `ProgramFailure` if the source does not parse. */
  prepare(source: string): KnownScript {
    let known = this.scripts.get(source);
    if (!known) {
      try {
        known = this.interpreter.prepare(source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
      } catch (error) {
        if (!(error instanceof ProgramFailure)) throw error;
        known = error;
      }
      this.scripts.set(source, known);
    }
    if (known instanceof ProgramFailure) throw known;
    return known;
  }

  install(protocol: Protocol): Installation {
    let installation = this.installations.get(protocol);
    if (!installation) {
      const { interpreter } = this;
      const plan = planOf(protocol);
      installation = interpreter.pool.borrow(interpreter.blank, (machine) => {
        interpreter.install(machine, plan);
        const wire = interpreter.openWire(machine, FIRST_CAPACITY);
        return { plan, wire, snapshot: machine.snapshot() };
      });
      this.installations.set(protocol, installation);
    }
    return installation;
  }

  /** From just before the top level. No fuel pays for compiling, so a run must not repeat it. */
  compile(script: Script, installation: Installation): Snapshot {
    const { interpreter } = this;
    if (!interpreter.compile) return installation.snapshot;
    const known = this.compilations.get(script);
    if (known?.installation === installation) return known.snapshot;
    const snapshot = interpreter.pool.borrow(installation.snapshot, (machine) => {
      compileScript(interpreter, machine, script);
      return machine.snapshot();
    });
    this.compilations.set(script, { installation, snapshot });
    return snapshot;
  }

  private mayDefineDecide(script: Script): boolean {
    const { interpreter } = this;
    return interpreter.pool.borrow(interpreter.blank, (machine) => {
      const context = { interpreter, machine, script, explainFuel: () => '' };
      try {
        compileScript(interpreter, machine, script);
        return attempt(context, CHECKING_FUEL, () => interpreter.load(machine, script));
      } catch (error) {
        if (!(error instanceof ProgramFailure)) throw error;
        // A top level that fails is for a match to report, with its output and under its own budget.
        return /\b(decide|exports?)\b/.test(script.source);
      }
    });
  }
}
