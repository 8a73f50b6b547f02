import { fileURLToPath } from 'node:url';
import ts from 'typescript';

/** Values and types alike. */
function exportsOf(folder: string): string[] {
  const entry = fileURLToPath(new URL(`../../src/${folder}/index.ts`, import.meta.url));
  const program = ts.createProgram([entry], { noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(entry)!)!;
  return checker.getExportsOfModule(module).map(({ name }) => name);
}

// A name that is added here is supported for good. None may be taken out.
test.each([
  [
    'standalone',
    `setUpMatch playMatch playSilently playBack transcribe verifyReplay readReplayFile
     writeReplayFile startMatch MatchInputError ReplayFileError
     Entity Fault Frame LoggedEvent MatchInput MatchResult MatchSetup Moment Replay Scene Side
     SilentResult Verification PlayedMatch ProgramLog SteppedMatch StepOrders highlightsOf Highlight`,
  ],
  [
    'client',
    `createScrimmageClient unwrap allItems followRun hasEnded ScrimmageError apolloCacheConfig
     ClientOptions FollowOptions Runs Schemas ScrimmageClient components operations paths
     followRunNews RunNews RunNewsFilter`,
  ],
])('src/%s exports its public names and no others', (folder, names) => {
  expect(exportsOf(folder).sort()).toEqual(names.split(/\s+/).sort());
});
