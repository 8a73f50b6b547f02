// A WebAssembly module as a tree of its text format, in which `(call $f)` is ['call', '$f'].
import binaryen from 'binaryen';

const { Features } = binaryen;
const FEATURES = [
  'MutableGlobals',
  'NontrappingFPToInt',
  'BulkMemory',
  'BulkMemoryOpt',
  'SignExt',
  'Multivalue',
  'ReferenceTypes',
  'CallIndirectOverlong',
].reduce((all, name) => all | Features[name], 0);

const DECLARATIONS = ['type', 'param', 'result', 'local'];

/** Every expression in the text. */
export function parse(text) {
  const open = [[]];
  for (const [token] of text.matchAll(/;;.*|[()]|"[^"\\]*(?:\\.[^"\\]*)*"|[^\s()]+/g)) {
    if (token === '(') open.push([]);
    else if (token === ')') open.at(-2).push(open.pop());
    else if (!token.startsWith(';;')) open.at(-1).push(token);
  }
  return open[0];
}

export function print(node) {
  return Array.isArray(node) ? `(${node.map(print).join(' ')})` : node;
}

/** A template of one expression, into which go words, numbers and other expressions. */
export function wat(parts, ...values) {
  const fill = (node) => {
    if (Array.isArray(node)) return node.map(fill);
    const value = node.startsWith('@') ? values[node.slice(1)] : node;
    return typeof value === 'number' ? String(value) : value;
  };
  return fill(parse(parts.reduce((text, part, index) => `${text} @${index - 1} ${part}`))[0]);
}

/** Replaces each expression, innermost first, with what `change` gives for it, if anything. */
export function rewrite(node, change) {
  if (!Array.isArray(node)) return node;
  const rewritten = node.map((child) => rewrite(child, change));
  return change(rewritten) ?? rewritten;
}

export class WasmFunction {
  constructor([, name, ...parts]) {
    const declared = (kind) => parts.filter(([word]) => word === kind);
    this.name = name;
    this.params = declared('param').flatMap(([, ...words]) =>
      words[0].startsWith('$') ? [words] : words.map((type, index) => [`$${index}`, type]),
    );
    /** Empty, or one `(result …)`, as a block declares it. */
    this.results = declared('result');
    this.locals = declared('local').map(([, ...words]) => words);
    this.body = parts.filter(([word]) => !DECLARATIONS.includes(word));
  }

  get resultType() {
    return this.results[0]?.[1];
  }

  /** The name of a local of the build's own. */
  scratch(purpose, type = 'i32') {
    const name = `$${purpose}.${type}`;
    if (!this.locals.some(([known]) => known === name)) this.locals.push([name, type]);
    return name;
  }

  rewrite(change) {
    this.body = this.body.map((node) => rewrite(node, change));
  }

  /** Runs `before` on the way in, and `after` on every way out but a trap. */
  surround(before, after) {
    this.rewrite(([word, ...value]) => (word === 'return' ? ['br', '$leave', ...value] : null));
    const body = ['block', '$leave', ...this.results, ...this.body];
    if (!this.resultType) {
      this.body = [before, body, after];
      return;
    }
    const result = this.scratch('result', this.resultType);
    this.body = [before, ['local.set', result, body], after, ['local.get', result]];
  }

  toTree() {
    const params = this.params.map((words) => ['param', ...words]);
    const locals = this.locals.map((words) => ['local', ...words]);
    return ['func', this.name, ...params, ...this.results, ...locals, ...this.body];
  }
}

export class WasmModule {
  static fromBinary(bytes) {
    return new WasmModule().takeFrom(binaryen.readBinary(bytes));
  }

  takeFrom(compiled) {
    const [[, ...fields]] = parse(compiled.emitText());
    compiled.dispose();
    /** All but the functions. */
    this.fields = [];
    this.functions = new Map();
    this.addFields(fields);
    return this;
  }

  /** A function takes the place of any with its name. */
  add(text) {
    this.addFields(parse(text));
  }

  addFields(fields) {
    for (const field of fields) {
      if (field[0] === 'func') this.functions.set(field[1], new WasmFunction(field));
      else if (field[0] === 'import') this.fields.unshift(field);
      else this.fields.push(field);
    }
  }

  all(kind) {
    return this.fields.filter(([word]) => word === kind);
  }

  /** Takes out the fields of a kind, and gives them. */
  remove(kind) {
    const removed = this.all(kind);
    this.fields = this.fields.filter(([word]) => word !== kind);
    return removed;
  }

  /** The functions that an indirect call can reach, by their index. */
  get table() {
    const [[, , [, first], ...names]] = this.all('elem');
    return [...Array(Number(first)).fill(null), ...names];
  }

  /** Moves a function's code to `NAME.original`, so that a new one of its name can call it. */
  setAside(name) {
    const original = this.functions.get(name);
    original.name = `${name}.original`;
    this.functions.set(original.name, original);
    this.functions.delete(name);
  }

  /** Makes each imported function one of the module's own: `bodyOf(its import's name)`, or a trap. */
  replaceImports(bodyOf) {
    for (const [, , name, field] of this.remove('import')) {
      if (field[0] !== 'func') continue;
      this.addFields([[...field, ...parse(bodyOf(JSON.parse(name)) ?? '(unreachable)')]]);
    }
  }

  /** Drops every export, and exports these functions. */
  exportOnly(functionsByName) {
    this.remove('export');
    for (const [name, target] of Object.entries(functionsByName)) {
      this.add(`(export "${name}" (func ${target}))`);
    }
  }

  /** The functions that may, at any depth, call one of these or make an indirect call. */
  callersOf(...names) {
    const callers = new Map();
    for (const { name, body } of this.functions.values()) {
      rewrite(body, ([word, target]) => {
        const callee = word === 'call' ? target : word === 'call_indirect' ? word : null;
        if (callee) callers.set(callee, (callers.get(callee) ?? new Set()).add(name));
      });
    }
    const found = new Set(['call_indirect', ...names]);
    for (const callee of found) callers.get(callee)?.forEach((caller) => found.add(caller));
    return found;
  }

  runPasses(passes) {
    this.takeFrom(this.compile(passes));
  }

  toBinary(passes) {
    const compiled = this.compile(passes);
    const bytes = compiled.emitBinary();
    compiled.dispose();
    return bytes;
  }

  compile(passes) {
    const functions = [...this.functions.values()].map((each) => each.toTree());
    const compiled = binaryen.parseText(print(['module', ...this.fields, ...functions]));
    compiled.setFeatures(FEATURES);
    if (!compiled.validate()) throw new Error('The rewritten interpreter is not valid.');
    compiled.runPasses(passes);
    return compiled;
  }
}
