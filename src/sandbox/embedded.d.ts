// What scripts/interpreters/build.js writes for each of `#interpreters/*`.

/** The metered module, in base 64. */
export const wasm: string;
/** The code that runs inside it, by the names of its files. */
export const sources: Readonly<Record<string, string>>;
