import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { indentUnit, syntaxHighlighting } from '@codemirror/language';
import type { Diagnostic } from '@codemirror/lint';
import { EditorState, type Extension, type Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { basicSetup } from 'codemirror';
import type { Language } from '../../api/programs.js';
import { nameOf, orderFieldsAt, sightFieldsAt, type GuideRow } from './completion.js';

export interface Place {
  line: number;
  column?: number | null;
}

export interface Problem extends Place {
  message: string;
}

export interface Vocabulary {
  sight: readonly GuideRow[];
  orders: readonly GuideRow[];
}

/** Tokens get classes and no colours, which the style sheet gives them for each theme. */
export function editing(language: Language, attributes: Record<string, string>): Extension {
  const isPython = language === 'python';
  return [
    basicSetup,
    isPython ? python() : javascript({ typescript: language === 'typescript' }),
    indentUnit.of(isPython ? '    ' : '  '),
    syntaxHighlighting(classHighlighter),
    EditorView.contentAttributes.of({ tabindex: '0', ...attributes }),
  ];
}

export function completing({ sight, orders }: Vocabulary): Extension {
  const autocomplete = ({ state, pos }: CompletionContext): CompletionResult | null => {
    const before = state.sliceDoc(0, pos);
    const offer = sightFieldsAt(before, sight) ?? orderFieldsAt(before, orders);
    if (!offer) return null;
    const options = offer.rows.map((row, place) => ({
      label: nameOf(row),
      detail: row.type,
      info: row.description.replaceAll('`', ''),
      // In the guide's order, which begins with what is used most.
      boost: offer.rows.length - place,
    }));
    return { from: pos - offer.typed, options, validFor: /^\w*$/ };
  };
  const data = [{ autocomplete }];
  return EditorState.languageData.of(() => data);
}

/** The nearest position that the text has. With no column, it is the line's first word. */
export function positionOf(text: Text, { line, column }: Place): number {
  const found = text.line(Math.min(Math.max(line, 1), text.lines));
  const indent = found.text.length - found.text.trimStart().length;
  return Math.min(found.from + Math.max((column ?? 1) - 1, indent), found.to);
}

/** Underlines from the place to the end of its line, or the whole line if it ends there. */
export function diagnosticOf(text: Text, problem: Problem): Diagnostic {
  const position = positionOf(text, problem);
  const { to } = text.lineAt(position);
  const from = position < to ? position : positionOf(text, { line: problem.line });
  return { from, to, severity: 'error', message: problem.message };
}
