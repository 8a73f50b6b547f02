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
  tokens.forEach((_, index) => unpackInLiteral(tokens, index, edits));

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

/** `[*a, b]` becomes a call, and `{**a, b: c}` a merge of dicts. */
function unpackInLiteral(tokens: Token[], index: number, edits: Edits): void {
  const opening = tokens[index]!;
  const { closedBy } = opening;
  if (closedBy === undefined || !beginsValue(tokens[index - 1]?.text)) return;
  // What is assigned to, as in `[first, *rest] = …`, is no literal.
  if (['=', 'in'].includes(tokens[closedBy + 1]?.text ?? '')) return;

  const commas: Token[] = [];
  const itemStarts = [tokens[index + 1]!];
  for (let at = index + 1; at < closedBy; at = (tokens[at]!.closedBy ?? at) + 1) {
    const { text } = tokens[at]!;
    if (text === 'for' || text === 'lambda') return;
    if (text !== ',') continue;
    commas.push(tokens[at]!);
    itemStarts.push(tokens[at + 1]!);
  }

  const closing = tokens[closedBy]!;
  if (itemStarts.some(({ text }) => text === '*')) {
    edits.set(opening, ` ${BUILDERS[opening.text]!}(`).set(closing, ')');
  } else if (opening.text === '{' && itemStarts.some(({ text }) => text === '**')) {
    edits.set(opening, ' _merged_({').set(closing, '})');
    itemStarts.forEach((start, item) => {
      if (start.text !== '**') return;
      const comma = commas[item];
      edits.set(start, '}, ').set(comma ?? closing, comma ? ', {' : ')');
    });
  }
}

function beginsValue(previous = '\n'): boolean {
  if (WORDS_BEFORE_VALUES.has(previous)) return true;
  return !/^[\p{L}\p{N}_)\]}"']/u.test(previous);
}
