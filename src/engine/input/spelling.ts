/** Names that differ only in letter case, or in how an accent is encoded, are one name. */
export function nameKey(name: string): string {
  return name.normalize().toLowerCase();
}

/** Those with exactly the name or, failing that, with the name in another letter case. */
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
