import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

export type Variables = Record<string, string | undefined>;

/** The built command in a child process, which sees no variable but those that it is given. */
export class ScrimmageProcess {
  stdout = '';
  stderr = '';
  readonly exited: Promise<number | null>;
  private readonly child: ChildProcess;

  constructor(
    args: string[],
    variables: Variables = {},
    cwd?: string,
    main = MAIN,
    node = process.execPath,
  ) {
    this.child = spawn(node, [main, ...args], { env: variables, cwd });
    this.child.stdout!.setEncoding('utf8').on('data', (text) => (this.stdout += text));
    this.child.stderr!.setEncoding('utf8').on('data', (text) => (this.stderr += text));
    this.exited = once(this.child, 'close').then(([code]) => code);
  }

  /** The first match of the pattern on standard output. Fails if the process ends before that. */
  printed(pattern: RegExp): Promise<RegExpExecArray> {
    return new Promise((resolve, reject) => {
      const check = () => {
        const match = pattern.exec(this.stdout);
        if (match) resolve(match);
      };
      this.child.stdout!.on('data', check);
      check();
      void this.exited.then((code) => reject(new Error(`Exited with ${code}:\n${this.stderr}`)));
    });
  }

  get pid(): number {
    return this.child.pid!;
  }

  get isRunning(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  /** Lets the tests' own process end while this one runs. */
  unref(): void {
    for (const handle of [this.child, ...this.child.stdio]) (handle as Socket).unref();
  }

  signal(signal: NodeJS.Signals): void {
    this.child.kill(signal);
  }

  /** Sends the signal and gives the exit code. */
  end(signal: NodeJS.Signals): Promise<number | null> {
    this.signal(signal);
    return this.exited;
  }
}

/** Runs a command to its end. */
export async function runCommand(args: string[], variables: Variables = {}, cwd?: string) {
  const command = new ScrimmageProcess(args, variables, cwd);
  const code = await command.exited;
  return { code, stdout: command.stdout, stderr: command.stderr };
}
