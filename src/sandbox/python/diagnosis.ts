// MicroPython's errors are terse. These add what a student would otherwise have to guess.
import type { Diagnosis } from '../core/interpreter.js';
import { isOpening, tokensOf } from './tokens.js';

const FRAME = /^ {2}File "(.*)", line (\d+).*\n/gm;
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

function explainSyntax(source: string, line: number): Diagnosis {
  const bracket = tokensOf(source).findLast(({ text, closedBy }) => isOpening(text) && !closedBy);
  if (bracket) {
    const before = source.slice(0, bracket.start).split('\n');
    const place = { line: before.length, column: before.at(-1)!.length + 1 };
    const message = `SyntaxError: '${bracket.text}' is never closed`;
    if (place.line <= line) return { ...place, message };
  }
  const text = (source.split('\n')[line - 1] ?? '').trimEnd();
  if (BLOCK_WITHOUT_COLON.test(text)) {
    return { column: text.length + 1, message: "SyntaxError: expected ':' at the end of the line" };
  }
  if (/^\s*match\b.*:$/.test(text)) {
    return { message: 'SyntaxError: this Python has no match statement. Use if and elif.' };
  }
  return {};
}
