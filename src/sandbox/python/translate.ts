// Rewrites the everyday Python that MicroPython lacks. Every line stays where it was.
import { tokensOf, type Token } from './tokens.js';

const BLOCK_WORDS = new Set(['else', 'try', 'finally', 'except', 'lambda']);
/** After these, a bracket begins a value. After any other word, it calls or indexes that. */
const WORDS_BEFORE_VALUES = new Set(
  'and assert elif else from if in is not or return while yield'.split(' '),
);
const BUILDERS: Record<string, string> = { '[': '_list_of_', '(': '_tuple_of_', '{': '_set_of_' };

/** New texts for some of the tokens. */
type Edits = Map<Token, string>;

export function translate(source: string): string {
  const tokens = tokensOf(source);
  const edits: Edits = new Map();
  declareFields(source, tokens, edits);
  protectBraces(tokens, edits);
  const targets = targetsIn(tokens);
  tokens.forEach((token, index) => {
    if (!targets.has(token)) unpackInLiteral(tokens, index, edits);
  });

  let [text, copied] = ['', 0];
  for (const token of tokens.filter((each) => edits.has(each))) {
    text += source.slice(copied, token.start) + edits.get(token)!;
    copied = token.start + token.text.length;
  }
  return text + source.slice(copied);
}

/**
 * MicroPython drops annotations. So the fields of a class, and likewise the members of an enum, are
 * listed in its `_declared_`.
 */
function declareFields(source: string, tokens: Token[], edits: Edits): void {
  const blocks: { indent: number; isClass: boolean; isEnum: boolean }[] = [];
  tokens.forEach((token, index) => {
    if (token.text === '\n' || (index > 0 && tokens[index - 1]!.text !== '\n')) return;
    const indent = token.start - source.lastIndexOf('\n', token.start);
    while (blocks.length > 0 && blocks.at(-1)!.indent >= indent) blocks.pop();
    const [block, next] = [blocks.at(-1), tokens[index + 1]?.text];
    const end = source.indexOf('\n', token.start);
    const line = source.slice(token.start, end < 0 ? undefined : end);

    const isField = next === ':' && !BLOCK_WORDS.has(token.text) && !line.includes('ClassVar');
    if (block?.isClass && /^\w+$/.test(token.text) && (block.isEnum ? next === '=' : isField)) {
      edits.set(token, `_declared_ += ('${token.text}',); ${token.text}`);
    }
    blocks.push({ indent, isClass: token.text === 'class', isEnum: /Enum\s*\)/.test(line) });
  });
}

/** MicroPython joins strings before it formats them, so a plain one beside an f-string is formatted too. */
function protectBraces(tokens: Token[], edits: Edits): void {
  let [plain, hasFormat]: [Token[], boolean] = [[], false];
  const isString = (token?: Token): boolean => /^["']/.test(token?.text ?? '');
  const isFormat = (token?: Token): boolean => /^(?:r?f|fr)$/i.test(token?.text ?? '');
  const isPart = (token?: Token): boolean =>
    isString(token) || isFormat(token) || token?.text === 'r';
  tokens.forEach((token, index) => {
    if (isString(token) && isFormat(tokens[index - 1])) hasFormat = true;
    else if (isString(token)) plain.push(token);
    if (isPart(token) && isPart(tokens[index + 1])) return;
    if (hasFormat) for (const each of plain) edits.set(each, each.text.replace(/[{}]/g, '$&$&'));
    [plain, hasFormat] = [[], false];
  });
}

/** The brackets that are assigned to, as in `[first, *rest] = …`, and so are no literals. */
function targetsIn(tokens: Token[]): Set<Token> {
  const spans: [start: number, end: number][] = [];
  let start = 0;
  let loopStart: number | undefined;
  tokens.forEach(({ text, depth }, index) => {
    if (text === 'for') loopStart = index + 1;
    if (text === 'in' && loopStart !== undefined) {
      spans.push([loopStart, index]);
      loopStart = undefined;
    }
    if (depth > 0) return;
    if (text === '=') spans.push([start, index]);
    if (['=', '\n', ';', ':'].includes(text)) start = index + 1;
  });

  const targets = new Set<Token>();
  // The list grows as brackets are found within brackets.
  for (const [first, end] of spans) {
    for (let at = first; at < end; at = (tokens[at]!.closedBy ?? at) + 1) {
      const token = tokens[at]!;
      if (token.closedBy === undefined || targets.has(token)) continue;
      if (at > first && ![',', '*'].includes(tokens[at - 1]!.text)) continue;
      targets.add(token);
      spans.push([at + 1, token.closedBy]);
    }
  }
  return targets;
}

/** `[*a, b]` becomes a call, and `{**a, b: c}` a merge of dicts. */
function unpackInLiteral(tokens: Token[], index: number, edits: Edits): void {
  const opening = tokens[index]!;
  const { closedBy } = opening;
  const previous = tokens[index - 1]?.text ?? '\n';
  if (closedBy === undefined || !beginsValue(previous)) return;

  const commas: Token[] = [];
  const itemStarts = [tokens[index + 1]!];
  let isInParameters = false;
  for (let at = index + 1; at < closedBy; at = (tokens[at]!.closedBy ?? at) + 1) {
    const { text } = tokens[at]!;
    if (text === 'for') return;
    if (text === 'lambda' || text === ':') isInParameters = text === 'lambda';
    if (text !== ',' || isInParameters) continue;
    commas.push(tokens[at]!);
    itemStarts.push(tokens[at + 1]!);
  }

  const space = WORDS_BEFORE_VALUES.has(previous) ? ' ' : '';
  const closing = tokens[closedBy]!;
  if (itemStarts.some(({ text }) => text === '*')) {
    edits.set(opening, `${space}${BUILDERS[opening.text]!}(`).set(closing, ')');
  } else if (opening.text === '{' && itemStarts.some(({ text }) => text === '**')) {
    edits.set(opening, `${space}_merged_({`).set(closing, '})');
    itemStarts.forEach((start, item) => {
      if (start.text !== '**') return;
      const comma = commas[item];
      edits.set(start, '}, ').set(comma ?? closing, comma ? ', {' : ')');
    });
  }
}

function beginsValue(previous: string): boolean {
  if (WORDS_BEFORE_VALUES.has(previous)) return true;
  return !/^[\p{L}\p{N}_)\]}"']/u.test(previous);
}
