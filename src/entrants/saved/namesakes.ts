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
