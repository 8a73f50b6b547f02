#!/usr/bin/env node
// Each command is imported when it runs, so that a small one does not wait for the server to load.
import { Command, Option } from 'commander';
import { describeFault, InvalidInput } from '../engine/input/invalid-input.js';
import type { ImportOptions } from '../entrants/sheets/sheet.shapes.js';
import { messageOf, StartupError } from '../platform/config/startup-error.js';
import { OUTAGE_MESSAGES, outageOf } from '../platform/database/outage.js';
import { DomainError } from '../platform/errors/domain-error.js';
import { VERSION } from '../platform/version.js';
import type { KeyOptions, WorkspaceOption } from './access.js';
import type { PlayOptions } from './play.js';
import type { InitOptions } from './program-init.js';
import type { ProgramPlayOptions } from './program-play.js';
import type { UploadOptions } from './program-upload.js';

const WORKSPACE_OPTION = ['--workspace <id>', 'the workspace, if not the default one'] as const;
const HIGHLIGHTS_OPTION = ['--highlights', 'print only the moments that mattered'] as const;
const CHARSET_OPTION = ['--charset <name>', "a CSV file's encoding, such as windows-1250"] as const;
const IGNORE_OPTION = [
  '--ignore-columns <headings>',
  'columns to pass over, with commas between, or "*" for every unknown one',
  (list: string, earlier: string[] = []): string[] => [...earlier, ...list.split(',')],
] as const;

const program = new Command('scrimmage')
  .description('A simulation service for matches between bots, teams and characters.')
  .version(VERSION)
  .showHelpAfterError()
  .hook('preAction', async (_program, command) => {
    const { replay, home = '', away = '' } = command.opts<Partial<ProgramPlayOptions>>();
    if (replay === undefined) return;
    await (await import('./files.js')).refuseToOverwrite(replay, [...command.args, home, away]);
  });

program
  .command('serve')
  .description('migrate the database, then serve the API and run its workers')
  .action(async () => (await import('./serve.js')).serve());

program
  .command('worker')
  .description('resolve runs for a server elsewhere (needs PostgreSQL and Redis)')
  .action(async () => (await import('./worker.js')).worker());

program
  .command('migrate')
  .description('bring the database up to date')
  .action(async () => (await import('./migrate.js')).migrate());

program
  .command('examples')
  .description('store example teams and bots, but for names that are taken')
  .option(...WORKSPACE_OPTION)
  .action(async (options: WorkspaceOption) => (await import('./entrants.js')).examples(options));

program
  .command('import')
  .description('store the teams or bots of a sheet, updating by name')
  .argument('<file>', 'a CSV or .xlsx file')
  .option('--game <id>', 'the game, where the sheet does not show it')
  .option('--dry-run', 'tell what would change, and store nothing')
  .option('--keep-records', 'leave saved records as they are')
  .option(...IGNORE_OPTION)
  .option(...CHARSET_OPTION)
  .option('--worksheet <name>', 'the worksheet of an .xlsx file, if not the first with headings')
  .option(...WORKSPACE_OPTION)
  .action(async (path: string, options: ImportOptions & WorkspaceOption) =>
    (await import('./entrants.js')).importSheet(path, options),
  );

program
  .command('play')
  .description('play a match with no server, and print its transcript')
  .argument('<file>', "a match, as POST /v1/matches takes it, or the home side's team file")
  .argument('[away]', "the away side's team file; both files then get their new records")
  .option('--seed <text>', "use this seed instead of the file's, or of a new one")
  .option('--replay <file>', 'also write the replay file')
  .option(...HIGHLIGHTS_OPTION)
  .option('--game <id>', 'the game, where the team files do not show it')
  .option('--rules <json>', 'the rules for two team files')
  .option('--playbook <name>', "CLASSIC or VETERAN, in place of two team files' own")
  .option(...IGNORE_OPTION)
  .option(...CHARSET_OPTION)
  .action(async (path: string, away: string | undefined, options: PlayOptions) =>
    away === undefined
      ? (await import('./play.js')).play(path, options)
      : (await import('./play-teams.js')).playTeams([path, away], options),
  );

program
  .command('verify')
  .description('play a replay file again, and check that it comes out the same')
  .argument('<file>', 'a replay file')
  .action(async (path: string) => (await import('./verify.js')).verify(path));

const GAME_ARGUMENT = ['<game>', "the game's id, such as captureTheFlag"] as const;

const programs = program.command('program').description('write, play and upload your own players');
programs
  .command('init')
  .description('write a program to start from, and its types')
  .argument(...GAME_ARGUMENT)
  .argument('[file]', 'the new file, ending in .js, .ts or .py')
  .option('--language <name>', 'javascript, typescript or python, where no file is named')
  .option('--force', 'replace files that are in the way')
  .action(async (game: string, path: string | undefined, options: InitOptions) =>
    (await import('./program-init.js')).initProgram(game, path, options),
  );
programs
  .command('play')
  .description('play program files with no server')
  .argument(...GAME_ARGUMENT)
  .argument('<home>', "the home side's program")
  .argument('[away]', "the away side's program, if not the built-in playbook")
  .option('--seed <text>', 'use this seed instead of a new one')
  .option('--replay <file>', 'also write the replay file')
  .option(...HIGHLIGHTS_OPTION)
  .option('--matches <count>', 'play so many, from both sides, and print the win rate')
  .option('--swap', 'let the two change sides')
  .option('--home <side>', "the first program's team or bot: JSON, or a team file")
  .option('--away <side>', "its opponent's, if not the same")
  .option('--playbook <name>', 'the built-in play of both sides: CLASSIC or VETERAN')
  .option('--against <name>', "the opponent's playbook, if not the same")
  .option('--rules <json>', 'the rules that differ from the defaults')
  .option(...IGNORE_OPTION)
  .option(...CHARSET_OPTION)
  .action(
    async (game: string, home: string, away: string | undefined, options: ProgramPlayOptions) =>
      (await import('./program-play.js')).playPrograms(game, [home, away], options),
  );
programs
  .command('upload')
  .description('save a program on a server, or a new revision of the one with its name')
  .argument('<file>', 'the program')
  .option('--game <id>', 'its game, which a new program needs')
  .option('--name <text>', "its name, if not the file's without the extension")
  .addOption(
    new Option('--url <address>', 'the server')
      .env('SCRIMMAGE_URL')
      .default('http://127.0.0.1:3000'),
  )
  .addOption(
    new Option('--key <secret>', 'an API key, if the server needs one').env('SCRIMMAGE_KEY'),
  )
  .action(async (path: string, options: UploadOptions) =>
    (await import('./program-upload.js')).uploadProgram(path, options),
  );

const access = (): Promise<typeof import('./access.js')> => import('./access.js');

const workspaces = program.command('workspaces').description('make, list and delete workspaces');
workspaces
  .command('create')
  .description('make a workspace, and print its id')
  .argument('<name>', 'its name')
  .action(async (name: string) => (await access()).createWorkspace(name));
workspaces
  .command('list')
  .description('list the workspaces')
  .action(async () => (await access()).listWorkspaces());
workspaces
  .command('delete')
  .description('delete a workspace and all that is in it, for good')
  .argument('<id>', 'its id')
  .action(async (id: string) => (await access()).deleteWorkspace(id));

const keys = program.command('keys').description('make, list and revoke API keys');
keys
  .command('create')
  .description('make a key, and print its secret')
  .requiredOption('--scopes <list>', 'any of read, submit and manage, with commas between')
  .option('--name <text>', 'what it is for')
  .option(...WORKSPACE_OPTION)
  .action(async (options: KeyOptions) => (await access()).createKey(options));
keys
  .command('list')
  .description("list a workspace's keys")
  .option(...WORKSPACE_OPTION)
  .action(async (options: KeyOptions) => (await access()).listKeys(options));
keys
  .command('revoke')
  .description('end a key at once')
  .argument('<id>', "the key's id")
  .action(async (id: string) => (await access()).revokeKey(id));

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave before the transcript ends, and a service needs no banner.
  if (error.code === 'EPIPE' || ['serve', 'worker'].includes(program.args[0] ?? '')) return;
  console.error(`Cannot write the output: ${error.message}`);
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(explain(error));
  process.exit(1);
}

/** What the user can put right is told in words. Anything else is shown with its stack trace. */
function explain(error: unknown): unknown {
  if (error instanceof InvalidInput) return error.faults.map(describeFault).join('\n');
  if (error instanceof StartupError || error instanceof DomainError) return error.message;
  const outage = outageOf(error);
  return outage ? `${OUTAGE_MESSAGES[outage]} (${messageOf(error)})` : error;
}
