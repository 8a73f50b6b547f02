// A process of its own, because Vite does not load under jest.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const entry = fileURLToPath(import.meta.resolve(process.argv[2]));
const loaded = new Set();
const noteImports = {
  name: 'note-imports',
  enforce: 'pre',
  resolveId(source, importer) {
    if (!importer?.includes('node_modules') && !/^[./#\0]/.test(source)) {
      loaded.add(/^(@[^/]+\/)?[^/]+/.exec(source)[0]);
    }
  },
};
const [{ output }] = await build({
  configFile: false,
  logLevel: 'error',
  plugins: [noteImports],
  build: { write: false, lib: { entry, formats: ['es'], fileName: () => 'entry.js' } },
});
const files = Object.fromEntries(output.map(({ fileName, code }) => [fileName, code]));
console.log(JSON.stringify({ files, packages: [...loaded].sort() }));
