import { readdirSync, readFileSync } from 'node:fs';

const ROOT = new URL('../../', import.meta.url);
/** The address of a reader's own server. */
export const DOCS_ORIGIN = 'http://127.0.0.1:3000';

export interface CodeBlock {
  page: string;
  language: string;
  code: string;
}

export interface ExampleRequest {
  page: string;
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: string;
}

const read = (name: string) => readFileSync(new URL(name, ROOT), 'utf8');

/** Every fenced block of the README and the docs. */
export const CODE_BLOCKS: CodeBlock[] = [
  'README.md',
  ...readdirSync(new URL('docs', ROOT), { recursive: true }).map((name) => `docs/${name}`),
]
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) =>
    [...read(page).matchAll(/^ *```(\w*)\n(.*?)^ *```$/gms)].map(([, language, code]) => ({
      page,
      language: language!,
      code: code!,
    })),
  );

/**
 * The REST requests in a block: each under a comment such as `// POST /v1/teams`, or a curl
 * command. It throws at one that it cannot read, so that none goes untested.
 */
export function requestsIn({ page, code }: CodeBlock): ExampleRequest[] {
  const commented = code.split(/^(?=\/\/ [A-Z]+ \/)/m).flatMap((part) => {
    const [, method, path, jsonc] = /^\/\/ ([A-Z]+) (\/\S*).*\n([^]*)/.exec(part) ?? [];
    return method ? [{ method, path: path!, headers: {}, body: jsonOf(jsonc!) }] : [];
  });
  const commands = code.replaceAll('\\\n', ' ').matchAll(/\bcurl ((?:'[^']*'|[^'\n|>#)])*)/g);
  const curled = [...commands].map(([, words]) => readCurl(words!));
  return [...commented, ...curled].map((request) => ({ page, ...request }));
}

function jsonOf(jsonc: string): string | undefined {
  const json = jsonc.replace(/(^|\s)\/\/ .*$/gm, '').replace(/,(\s*[\]}])/g, '$1');
  return json.trim() || undefined;
}

function readCurl(command: string): Omit<ExampleRequest, 'page'> {
  const words = command.match(/'[^']*'|"[^"]*"|\S+/g)!.map((w) => w.replace(/^['"]|['"]$/g, ''));
  const headers: Record<string, string> = {};
  let method, path, body;
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word.startsWith(`${DOCS_ORIGIN}/`)) path = word.slice(DOCS_ORIGIN.length);
    else if (word === '-X') method = words.shift();
    else if (word === '-d' || word === '--data-binary') body = words.shift();
    else if (word === '-H') {
      const [name, value] = words.shift()!.split(': ');
      headers[name!.toLowerCase()] = value!;
    } else if (word !== '-s') throw new Error(`Cannot run ${word} in: curl ${command}`);
  }
  if (body?.startsWith('@')) body = read(body.slice(1));
  // What curl sends unless it is told otherwise.
  if (body) headers['content-type'] ??= 'application/x-www-form-urlencoded';
  return { method: method ?? (body ? 'POST' : 'GET'), path: path!, headers, body };
}
