import { checkRewrite, type Golden, playGolden, readGolden, writeGolden } from './golden.js';
import { findSubjects } from './subjects.js';

// The script's name, as no way to set a variable in an npm script works in every shell.
const isRewriting = process.env.npm_lifecycle_event === 'golden';
const subjects = await findSubjects();

describe('golden hashes (`npm run golden` rewrites them)', () => {
  it.each(subjects.map((subject) => [subject.game.id, subject] as const))('%s', (id, subject) => {
    const played = playGolden(subject);
    checkRewrite(readGolden(id), played);
    if (isRewriting) writeGolden(id, played);
    expect(played).toEqual(readGolden(id));
  });
});

describe('rewriting a golden file', () => {
  const golden = (
    rulesVersion: number,
    logHash: string,
    summaryHash = 's',
    key = 'duel',
  ): Golden => ({
    rulesVersion,
    matches: { [key]: { logHash, summaryHash } },
  });

  it('refuses a changed match under the same rules version', () => {
    expect(() => checkRewrite(golden(1, 'a'), golden(1, 'b'))).toThrow(/duel.*Raise/);
    expect(() => checkRewrite(golden(1, 'a'), golden(1, 'a', 't'))).toThrow(/duel.*Raise/);
  });

  it('refuses a lowered rules version', () => {
    expect(() => checkRewrite(golden(2, 'a'), golden(1, 'a'))).toThrow(/went down/);
  });

  it('allows a raised version, other samples and a first file', () => {
    expect(() => checkRewrite(golden(1, 'a'), golden(2, 'b'))).not.toThrow();
    expect(() => checkRewrite(golden(1, 'a'), golden(1, 'b', 's', 'melee'))).not.toThrow();
    expect(() => checkRewrite(null, golden(1, 'b'))).not.toThrow();
  });
});
