import { existsSync, readFileSync } from 'node:fs';

const inRoot = (path: string) => new URL(`../../${path}`, import.meta.url);
const readJson = (path: string) => JSON.parse(readFileSync(inRoot(path), 'utf8'));

const { sourceRoot, entryFile, compilerOptions } = readJson('nest-cli.json');

test.each([
  `${sourceRoot}/${entryFile}.ts`,
  compilerOptions.tsConfigPath,
  ...compilerOptions.plugins.map((plugin: string) => `node_modules/${plugin}`),
])('nest-cli.json names %s, which exists', (path) => {
  expect(existsSync(inRoot(path))).toBe(true);
});

test("`nest start` runs the package's own command", () => {
  expect(`dist/${sourceRoot}/${entryFile}.js`).toBe(readJson('package.json').bin.scrimmage);
});
