// The part of the WebAssembly API that is used here. TypeScript declares it only with the DOM.

export interface WasmModule {
  readonly isCompiled?: never;
}

export interface WasmMemory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

export interface WasmGlobal {
  value: number;
}

declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<WasmModule>;
  Instance: new (module: WasmModule, imports: object) => { exports: object };
};

export function compile(base64: string): Promise<WasmModule> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return WebAssembly.compile(bytes);
}

/** Gives the exports of a new instance. */
export function instantiate(module: WasmModule, imports: object): object {
  return new WebAssembly.Instance(module, imports).exports;
}
