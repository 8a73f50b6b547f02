import ts from 'typescript';
import { programGuide } from '../../src/engine/programs/guide.js';
import { GAMES } from '../../src/games/registry.js';

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  lib: ['lib.es2023.d.ts'],
  types: [],
};
/** The standard library is parsed once for all. */
const parsed = new Map<string, ts.SourceFile | undefined>();

function typeErrors(files: Record<string, string>): string[] {
  const host = ts.createCompilerHost(OPTIONS);
  const read = host.getSourceFile;
  host.getSourceFile = (name, version) => {
    if (name in files) return ts.createSourceFile(name, files[name]!, version);
    if (!parsed.has(name)) parsed.set(name, read(name, version));
    return parsed.get(name);
  };
  const program = ts.createProgram(Object.keys(files), OPTIONS, host);
  return Object.keys(files)
    .flatMap((name) => ts.getPreEmitDiagnostics(program, program.getSourceFile(name)))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
}

describe.each(GAMES.filter(({ seam }) => seam))('the declarations for $title', (game) => {
  const { starters, types } = programGuide(game);
  const check = (source: string) =>
    typeErrors({ 'game.d.ts': types.typescript, 'team.ts': source });

  it('fit its TypeScript starter', () => {
    expect(starters.typescript).toContain('sight: Sight');
    expect(check(starters.typescript)).toEqual([]);
  });

  it('catch a field that is misspelt, in a sight or in an order', () => {
    const source = 'const order: Order = { activty: 1 }; (sight: Sight) => sight.rules.matchFool;';

    expect(check(source)).toEqual([
      expect.stringContaining('activty'),
      expect.stringContaining('matchFool'),
    ]);
  });
});
