// Writes dist/interpreters: modules that hold the metered interpreters and the code that runs inside
// them. Being plain modules, they load alike in Node, in a thread and from any bundle.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../project.js';

const HERE = path.join(ROOT, 'scripts/interpreters');
const OUTPUT = path.join(ROOT, 'dist/interpreters');
const CACHE = path.join(ROOT, 'node_modules/.cache/scrimmage');
const inPackages = (file) => path.join(ROOT, 'node_modules', file);
const readText = (file) => fs.readFileSync(file, 'utf8');
const sha256 = (...parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');

const INTERPRETERS = {
  quickjs: {
    release: '@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm',
    hash: '105c3bed22d457e43e3d1c3c1c6959fda62a8fe06f0fc8a985303c3a2be72232',
    licence: inPackages('@jitl/quickjs-wasmfile-release-sync/LICENSE'),
    guest: 'src/sandbox/javascript/guest',
    scripts: ['quickjs', 'quickjs-sights'],
    prepare: async (bytes) => (await import('./quickjs.js')).prepareQuickJs(bytes),
  },
  micropython: {
    release: '@micropython/micropython-webassembly-pyscript/micropython.wasm',
    hash: '06338c955b03c5700aa0069015d3e392d76836ef8e2ce25bedbe59b88ccd373c',
    licence: path.join(HERE, 'micropython-licence.txt'),
    guest: 'src/sandbox/python/guest',
    scripts: ['micropython', 'micropython-dicts', 'long-jumps'],
    prepare: async (bytes) => (await import('./micropython.js')).prepareMicroPython(bytes),
  },
};

/** Makes a file once for the same inputs. */
async function cached(name, inputs, make) {
  const file = path.join(CACHE, `${name}-${sha256(...inputs)}`);
  if (!fs.existsSync(file)) {
    fs.mkdirSync(CACHE, { recursive: true });
    // Another build may be reading the cache.
    fs.writeFileSync(`${file}.${process.pid}`, await make());
    fs.renameSync(`${file}.${process.pid}`, file);
  }
  return fs.readFileSync(file);
}

/** Bundlers keep a comment that begins with `/*!`. */
function writeModule(name, notice, values) {
  const exports = Object.entries(values).map(
    ([key, value]) => `export const ${key} = ${JSON.stringify(value)};\n`,
  );
  fs.writeFileSync(path.join(OUTPUT, `${name}.js`), `/*!\n${notice}*/\n${exports.join('')}`);
}

async function buildInterpreter(name, { release, hash, licence, guest, scripts, prepare }) {
  const bytes = fs.readFileSync(inPackages(release));
  if (sha256(bytes) !== hash) {
    throw new Error(`${release} is not the file that scripts/interpreters/${name}.js knows.`);
  }
  const tools = [...scripts, 'wasm-module', 'meter']
    .map((script) => path.join(HERE, `${script}.js`))
    .concat(inPackages('binaryen/package.json'));
  const wasm = await cached(name, [hash, ...tools.map(readText)], () => prepare(bytes));
  const folder = path.join(ROOT, guest);
  const files = fs.readdirSync(folder).filter((file) => /\.(js|py)$/.test(file));
  writeModule(name, readText(licence), {
    wasm: wasm.toString('base64'),
    sources: Object.fromEntries(
      files.sort().map((file) => [path.parse(file).name, readText(path.join(folder, file))]),
    ),
  });
}

/** Sucrase runs inside QuickJS, where a source that would take it for ever runs out of fuel. */
async function buildStripper() {
  const { build } = await import('vite');
  const [{ output }] = await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    build: {
      write: false,
      license: { fileName: 'licences' },
      lib: { entry: path.join(HERE, 'strip-types.js'), formats: ['iife'], name: 'stripper' },
    },
  });
  const licences = output.find(({ fileName }) => fileName === 'licences');
  writeModule('sucrase', licences.source, { wasm: '', sources: { stripper: output[0].code } });
}

fs.mkdirSync(OUTPUT, { recursive: true });
for (const [name, interpreter] of Object.entries(INTERPRETERS)) {
  await buildInterpreter(name, interpreter);
}
await buildStripper();
