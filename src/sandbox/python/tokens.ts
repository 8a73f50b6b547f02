// Just enough of Python's grammar to tell code from strings and comments, and to pair brackets.

export interface Token {
  text: string;
  /** Its index in the source. */
  start: number;
  /** How many brackets are open round it. */
  depth: number;
  /** Of an opening bracket: the index of the token that closes it, if one does. */
  closedBy?: number;
}

/** A string need not be closed, so that no match fails after reading far. */
const TOKEN =
  /#.*|\\\n|("""|''')(?:\\[^]|(?!\1)[^])*(?:\1)?|(["'])(?:\\[^]|(?!\2).)*\2?|[\p{L}\p{N}_]+|\*\*|[=!<>:]=|[^ \t\f]/gu;

const PAIRS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

export function isOpening(text: string): boolean {
  return text === '(' || text === '[' || text === '{';
}

export function isUnclosedString(text: string): boolean {
  const [quotes] = /^(?:"""|'''|["'])/.exec(text) ?? [];
  return quotes !== undefined && !text.slice(quotes.length).endsWith(quotes);
}

/** A line feed is a token only where it ends a statement. */
export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  const open: Token[] = [];
  for (const { 0: text, index: start } of source.matchAll(TOKEN)) {
    if (text.startsWith('#') || text === '\\\n' || (text === '\n' && open.length > 0)) continue;
    if (open.length > 0 && PAIRS[text] === open.at(-1)!.text) open.pop()!.closedBy = tokens.length;
    const token = { text, start, depth: open.length };
    tokens.push(token);
    if (isOpening(text)) open.push(token);
  }
  return tokens;
}
