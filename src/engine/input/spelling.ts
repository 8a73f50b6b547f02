/**
 * Names are one name if they differ only in letter case, in spacing, in how an accent is encoded, or
 * in the quotes and dashes that a word processor puts in.
 */
export function nameKey(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/[‘’‚ʼ´`]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\p{Dash}/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

export function byNameKey<Named extends { name: string }>(
  all: readonly Named[],
): Map<string, Named[]> {
  const groups = new Map<string, Named[]>();
  for (const named of all) {
    const key = nameKey(named.name);
    if (!groups.get(key)?.push(named)) groups.set(key, [named]);
  }
  return groups;
}

/** Those with exactly the name or, failing that, with one that looks like it. */
export function namesakes<Named extends { name: string }>(
  all: readonly Named[],
  name: string,
): Named[] {
  const exact = all.filter((candidate) => candidate.name === name);
  const key = nameKey(name);
  return exact.length > 0 ? exact : all.filter((candidate) => nameKey(candidate.name) === key);
}

/** What is left of a heading or a keyword once letter case, spaces and punctuation are set aside. */
export function keyword(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** "TIME_LIMIT" and "timeLimit" both give "TimeLimit". */
export function pascalCase(name: string): string {
  const words = name.split(/[_\s]|(?<=[a-z])(?=[A-Z])/);
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase()).join('');
}
