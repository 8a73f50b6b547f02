// MicroPython's errors are terse. These add what a student would otherwise have to guess.
import { ProgramFailure, type SourcePlace } from '../../engine/programs/sandbox.js';
import type { Diagnosis } from '../core/interpreter.js';
import { isOpening, isUnclosedString, tokensOf, type Token } from './tokens.js';

const FRAME = /^ {2}File "([^"\n]*)", line (\d+).*\n/gm;
const BLOCK_WITHOUT_COLON =
  /^\s*(def|class|if|elif|else|for|while|try|except|finally)\b[^:(]*(\([^:]*)?$/;

const HINTS: [RegExp, string][] = [
  [/^AttributeError: 'dict' object has no attribute '(\w+)'$/, '$&. Read a key with ["$1"].'],
  [/^KeyError: (.*)$/, '$&. The dict has no such key.'],
  [/^TypeError: 'NoneType' object isn't subscriptable$/, '$&. Check for None first.'],
  [
    /^TypeError: 'type' object isn't subscriptable$/,
    '$&. Outside an annotation, use List or Dict from typing.',
  ],
];

export function diagnoseTraceback(traceback: string, file: string, source: string): Diagnosis {
  const frames = [...traceback.matchAll(FRAME)];
  const last = frames.at(-1);
  const message = traceback.slice(last ? last.index + last[0].length : 0).trim();
  const own = frames.findLast(([, name]) => name === file);
  const line = own && Number(own[2]);
  if (message.startsWith('MemoryError')) return { cause: 'OUT_OF_MEMORY', line };
  if (message === 'SyntaxError: invalid syntax' && own === last && line) {
    return { line, message, ...explainSyntax(source, line) };
  }
  return { line, message: HINTS.reduce((text, hint) => text.replace(...hint), message) };
}

/** MicroPython takes any character beyond ASCII for a letter, even a curly quote from a web page. */
export function refuseLookalikes(source: string): void {
  const token = tokensOf(source).find(({ text }) => /^[^ -~\n\p{L}\p{M}\p{N}]$/u.test(text));
  if (!token) return;
  const code = token.text.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  const name = /[\p{Z}\p{C}]/u.test(token.text) ? 'invisible character' : `character ${token.text}`;
  const message = `SyntaxError: the ${name} (U+${code}) is not Python. Delete it, or type a plain one.`;
  throw new ProgramFailure('ERROR', message, placeOf(token, source));
}

function placeOf({ start }: Token, source: string): SourcePlace {
  const before = source.slice(0, start).split('\n');
  return { line: before.length, column: before.at(-1)!.length + 1 };
}

function explainSyntax(source: string, line: number): Diagnosis {
  const tokens = tokensOf(source);
  const lines = source.split('\n');
  const lineEnd = lines.slice(0, line).join('\n').length;
  const at = (token: Token, message: string): Diagnosis => ({
    ...placeOf(token, source),
    message: `SyntaxError: ${message}`,
  });

  const earlier = tokens.filter(({ start }) => start <= lineEnd);
  const quoted = earlier.find(({ text }) => isUnclosedString(text));
  if (quoted) return at(quoted, 'this string is never closed');
  const bracket = earlier.findLast(({ text, closedBy }) => isOpening(text) && !closedBy);
  if (bracket) return at(bracket, `'${bracket.text}' is never closed`);

  const text = (lines[line - 1] ?? '').trimEnd();
  const above = lines.slice(0, line - 1).findLast((each) => /^\s*[^\s#]/.test(each)) ?? '';
  if (above.trimEnd().endsWith(':') && text.search(/\S/) <= above.search(/\S/)) {
    return { message: "IndentationError: expected an indented block after the ':' above" };
  }
  if (BLOCK_WITHOUT_COLON.test(text)) {
    return { column: text.length + 1, message: "SyntaxError: expected ':' at the end of the line" };
  }
  if (/^\s*match\b.*:$/.test(text)) {
    return { message: 'SyntaxError: this Python has no match statement. Use if and elif.' };
  }
  return {};
}
