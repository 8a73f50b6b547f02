// Works out which fields of a sight or an order fit where the cursor is, from the text before it.

/** A row of the program guide. */
export interface GuideRow {
  /** Such as `players[].x`. */
  path: string;
  type: string;
  description: string;
}

export interface Offer {
  /** How many characters of the name have been typed. */
  typed: number;
  rows: GuideRow[];
}

const NAME = String.raw`[A-Za-z_$][\w$]*`;
/** A name, and any fields and items of it: `sight.players[0]` or `sight["players"][i]`. */
const CHAIN = String.raw`${NAME}(?:[?!]?\.${NAME}|!?\[[^\][\n]*\])*`;
const AT_FIELD = new RegExp(String.raw`(${CHAIN})(?:[?!]?\.|\[["']|\.get\(["'])(\w*)$`);
const AT_KEY = /[{,]\s*["']?(\w+)$/;
const STEP = new RegExp(String.raw`\.(${NAME})|\[["'](\w+)["']\]|\[[^\]]*\]`, 'g');
const PARAMETER = new RegExp(String.raw`\bdecide\s*(?:=\s*(?:function\s*)?)?\(\s*(${NAME})`);
/** How far `me = mine[0]` and `mine = sight.players` are followed. */
const MAX_HOPS = 5;
/** Keeps the search quick in the longest source. */
const LOOK_BACK = 200;

export function nameOf({ path }: GuideRow): string {
  return path.slice(path.lastIndexOf('.') + 1).replace('[]', '');
}

/** The sight's fields that may follow a dot or a quoted subscript. */
export function sightFieldsAt(before: string, sight: readonly GuideRow[]): Offer | null {
  const [, chain, typed = ''] = AT_FIELD.exec(before.slice(-LOOK_BACK)) ?? [];
  const path = chain === undefined ? undefined : pathOf(chain, before, MAX_HOPS);
  if (path === undefined) return null;
  return { typed: typed.length, rows: sight.filter((row) => parentOf(row) === path) };
}

/** An order's fields, where the key of an object is being typed. */
export function orderFieldsAt(before: string, orders: readonly GuideRow[]): Offer | null {
  const near = before.slice(-LOOK_BACK);
  const [, typed] = AT_KEY.exec(near) ?? [];
  if (typed === undefined || near.lastIndexOf('{') <= near.lastIndexOf('(')) return null;
  return { typed: typed.length, rows: orders.filter((row) => parentOf(row) === '') };
}

function parentOf({ path }: GuideRow): string {
  return path.slice(0, Math.max(path.lastIndexOf('.'), 0));
}

/** Where in the sight an expression leads: empty for the sight itself, undefined if unknown. */
function pathOf(chain: string, source: string, hops: number): string | undefined {
  const [root] = new RegExp(NAME).exec(chain)!;
  const start = pathOfName(root, source, hops);
  if (start === undefined) return undefined;
  const steps = [...chain.matchAll(STEP)].map(([, dotted, quoted]) => {
    const field = dotted ?? quoted;
    return field === undefined ? '[]' : `.${field}`;
  });
  return (start + steps.join('')).replace(/^\./, '');
}

function pathOfName(name: string, source: string, hops: number): string | undefined {
  if (name === 'sight' || name === PARAMETER.exec(source)?.[1]) return '';
  if (hops === 0) return undefined;
  const own = name.replaceAll('$', String.raw`\$`);
  // Each way to give a variable its value, and what it adds to the path of that value.
  const bindings: [string, string][] = [
    [String.raw`\b${own}\s*=\s*(${CHAIN})`, ''],
    [String.raw`\b${own}\s+(?:of|in)\s+(${CHAIN})`, '[]'],
    [String.raw`\[${own}\b[\w\s,.]*\]\s*=\s*(${CHAIN})`, '[]'],
    [String.raw`\{[\w\s,]*\b${own}\b[\w\s,]*\}\s*=\s*(${CHAIN})`, `.${name}`],
    [String.raw`\b(${CHAIN})\.\w+\(\(?${own}\)?\s*=>`, '[]'],
  ];
  const latest = bindings
    .flatMap(([pattern, step]) =>
      [...source.matchAll(new RegExp(pattern, 'g'))].map((found) => ({ found, step })),
    )
    .sort((a, b) => a.found.index - b.found.index)
    .at(-1);
  if (!latest) return undefined;
  const chain = latest.found[1]!.replace(/\.(find|at)$/, '[]').replace(/\.(filter|slice)$/, '');
  const path = pathOf(chain, source, hops - 1);
  return path === undefined ? undefined : (path + latest.step).replace(/^\./, '');
}
