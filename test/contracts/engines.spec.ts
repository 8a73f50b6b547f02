import { readFileSync } from 'node:fs';
import semver from 'semver';

const read = (name: string) =>
  JSON.parse(readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8'));

test('every dependency supports every version of Node that the package promises', () => {
  const promised = read('package.json').engines.node;
  const narrower = Object.entries<any>(read('package-lock.json').packages)
    .filter(([, { engines }]) => engines?.node && !semver.subset(promised, engines.node))
    .map(([path, { engines }]) => `${path}: ${engines.node}`);

  expect(narrower).toEqual([]);
});
