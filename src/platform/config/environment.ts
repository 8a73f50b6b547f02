export type Variables = Record<string, string | undefined>;

/** Reads environment variables, collecting every problem so that all are reported at once. */
export class Environment {
  readonly problems: string[] = [];

  constructor(private readonly variables: Variables) {}

  /** An empty variable counts as unset, as Compose and shells often pass one. */
  text(name: string): string | null {
    const value = this.variables[name]?.trim() ?? '';
    return value === '' ? null : value;
  }

  /** Items between commas or spaces. */
  list(name: string, maxItems = Infinity): string[] {
    const items = (this.text(name) ?? '').split(/[\s,]+/).filter(Boolean);
    if (items.length > maxItems) this.refuse(`${name} must have at most ${maxItems} items.`);
    return items;
  }

  integer(name: string, min: number, max: number): number | null {
    const value = this.text(name);
    if (value === null) return null;
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    return this.refuse(`${name} must be a whole number from ${min} to ${max}, not "${value}".`);
  }

  /** Pass `value` to check one item of a list. */
  decimal(name: string, min: number, max: number, value = this.text(name)): number | null {
    if (value === null) return null;
    const number = /^\d*\.?\d+$/.test(value) ? Number(value) : NaN;
    if (number >= min && number <= max) return number;
    return this.refuse(`${name} must be a number from ${min} to ${max}, not "${value}".`);
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | null {
    const value = this.text(name);
    if (value === null) return null;
    return (
      choices.find((choice) => choice === value.toLowerCase()) ??
      this.refuse(`${name} must be one of ${choices.join(', ')}, not "${value}".`)
    );
  }

  /** The value is never echoed: it may be a secret. */
  matching(name: string, pattern: RegExp, expected: string): string | null {
    const value = this.text(name);
    if (value === null || pattern.test(value)) return value;
    return this.refuse(`${name} must be ${expected}.`);
  }

  /** The value is never echoed: a URL may hold a password. */
  url(name: string, protocols: readonly string[], example: string): string | null {
    const value = this.text(name);
    if (value === null) return null;
    if (URL.canParse(value) && protocols.includes(new URL(value).protocol)) return value;
    return this.refuse(`${name} must look like ${example}.`);
  }

  refuse(problem: string): null {
    this.problems.push(problem);
    return null;
  }
}
