import { parse } from 'node:path';
import {
  allItems,
  createScrimmageClient,
  ScrimmageError,
  unwrap,
  type Schemas,
  type ScrimmageClient,
} from '../client/index.js';
import { quote } from '../engine/input/fault.js';
import { describeFault } from '../engine/input/invalid-input.js';
import { namesakes } from '../engine/input/spelling.js';
import { messageOf, StartupError } from '../platform/config/startup-error.js';
import {
  gameForPrograms,
  pointAt,
  printable,
  readProgramFile,
  type ProgramFile,
} from './program-file.js';

const TIMEOUT_MILLISECONDS = 60_000;
const UNAUTHORIZED = 401;

export interface UploadOptions {
  url: string;
  key?: string;
  game?: string;
  name?: string;
}

interface Saved {
  action: 'CREATED' | 'UPDATED' | 'UNCHANGED';
  program: Schemas['Program'];
}

/** Goes through the API, since a student has a URL and a key, and not the database. */
export async function uploadProgram(path: string, options: UploadOptions): Promise<void> {
  const game = options.game === undefined ? undefined : gameForPrograms(options.game).id;
  const file = await readProgramFile(path);
  const client = connect(options);
  try {
    const { action, program } = await save(client, file, options.name ?? parse(path).name, game);
    console.log(
      printable(`${action}  ${program.name}  ${program.id}  revision ${program.revision}`),
    );
  } catch (error) {
    throw error instanceof ScrimmageError ? new StartupError(explain(error, file, options)) : error;
  }
}

async function save(
  client: ScrimmageClient,
  { language, source }: ProgramFile,
  name: string,
  game: string | undefined,
): Promise<Saved> {
  // A name means the user's own program, and for a key one with no owner: never a student's.
  const { grants } = await unwrap(client.GET('/v1/caller'));
  const whose = grants.includes('USER')
    ? { ownerId: (await unwrap(client.GET('/v1/me'))).id }
    : { owned: false };
  const all = await allItems((after) =>
    client.GET('/v1/programs', { params: { query: { ...whose, game, after } } }),
  );
  const [known, ...others] = namesakes(all, name);
  if (others.length > 0) {
    const advice = game ? 'Choose another --name.' : 'Add --game, or choose another --name.';
    throw new StartupError(`${others.length + 1} programs are called ${quote(name)}. ${advice}`);
  }
  if (known) {
    const params = { path: { id: known.id } };
    const body = { language, source };
    const program = await unwrap(client.PATCH('/v1/programs/{id}', { params, body }));
    return { action: program.revision === known.revision ? 'UNCHANGED' : 'UPDATED', program };
  }
  if (game === undefined) {
    throw new StartupError(`No program is called ${quote(name)} yet. To make it, add --game.`);
  }
  const body = { name, game, language, source };
  return { action: 'CREATED', program: await unwrap(client.POST('/v1/programs', { body })) };
}

function connect({ url, key }: UploadOptions): ScrimmageClient {
  const parsed = URL.canParse(url) ? new URL(url) : null;
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
    throw new StartupError('--url must be the address of a server, such as https://example.org.');
  }
  if (key !== undefined && !/^[!-~]*$/.test(key.trim())) {
    throw new StartupError('--key holds a space or a character that no key has. Copy it again.');
  }
  const baseUrl = parsed.origin + parsed.pathname;
  const send = async (request: Request): Promise<Response> => {
    const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
    // Following a redirect could hand the source to another host.
    const response = await fetch(request, { signal, redirect: 'manual' }).catch(
      (error: unknown) => {
        throw new StartupError(
          `Cannot reach ${baseUrl}: ${messageOf((error as Error).cause ?? error)}`,
        );
      },
    );
    if (response.headers.get('content-type')?.includes('json')) return response;
    throw new StartupError(
      `${baseUrl} answered ${response.status}, and not as Scrimmage's API does. Check --url.`,
    );
  };
  return createScrimmageClient({ baseUrl, key: key?.trim(), fetch: send });
}

function explain(
  { status, message, errors }: ScrimmageError,
  file: ProgramFile,
  { url }: UploadOptions,
): string {
  if (errors.length > 0) {
    return errors
      .map((fault) =>
        fault.path === 'source'
          ? pointAt(file, fault)
          : printable(describeFault({ path: fault.path, message: fault.message })),
      )
      .join('\n');
  }
  const advice = status === UNAUTHORIZED ? ' Give a key with --key, or in SCRIMMAGE_KEY.' : '';
  return printable(`${url} refused: ${message}${advice}`);
}
