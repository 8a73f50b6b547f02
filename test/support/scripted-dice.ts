import type { Random } from '../../src/engine/random.js';

/** Dice that give the listed rolls in order: whole numbers for `below`, fractions for `fraction`. */
export class ScriptedDice implements Random {
  private readonly rolls: number[];

  constructor(...rolls: number[]) {
    this.rolls = rolls;
  }

  below(count: number): number {
    const roll = this.take();
    if (!Number.isInteger(roll) || roll < 0 || roll >= count) {
      throw new Error(`The scripted roll ${roll} is not a whole number below ${count}.`);
    }
    return roll;
  }

  fraction(): number {
    const roll = this.take();
    if (roll < 0 || roll >= 1) throw new Error(`The scripted roll ${roll} is not a fraction.`);
    return roll;
  }

  /** Fails if the rules drew less often than the test expected. */
  assertSpent(): void {
    if (this.rolls.length > 0) throw new Error(`Unused rolls: ${this.rolls.join(', ')}.`);
  }

  private take(): number {
    const roll = this.rolls.shift();
    if (roll === undefined) throw new Error('The rules drew more rolls than the test scripted.');
    return roll;
  }
}
