import { indentWithTab } from '@codemirror/commands';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState, Prec, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import type { RefObject, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Code } from '../../api/programs.js';
import {
  completing,
  diagnosticOf,
  editing,
  positionOf,
  type Place,
  type Problem,
  type Vocabulary,
} from './extensions.js';
import './code-editor.css';

interface CodeEditorProps {
  code: Code;
  onChange: (source: string) => void;
  vocabulary: Vocabulary;
  problems: readonly Problem[];
  /** Each new object takes the cursor there. */
  target?: Place;
  onRun: () => void;
  onSave: () => void;
}

export function CodeEditor(props: CodeEditorProps): VNode {
  const { code, vocabulary, problems, target } = props;
  const hintId = useId();
  const latest = useRef(props);
  latest.current = props;
  const shortcut = (key: string, action: 'onRun' | 'onSave'): Extension =>
    Prec.high(keymap.of([{ key, run: () => (latest.current[action](), true) }]));
  const { parent, view } = useView(
    code,
    () => [
      editing(code.language, { 'aria-label': 'Code', 'aria-describedby': hintId }),
      completing(vocabulary),
      lintGutter(),
      keymap.of([indentWithTab]),
      shortcut('Mod-Enter', 'onRun'),
      shortcut('Mod-s', 'onSave'),
    ],
    (source) => latest.current.onChange(source),
  );
  useLayoutEffect(() => {
    const { state } = view.current!;
    const diagnostics = problems.map((problem) => diagnosticOf(state.doc, problem));
    view.current!.dispatch(setDiagnostics(state, diagnostics));
  }, [JSON.stringify(problems), code.language]);
  useLayoutEffect(() => {
    if (!target) return;
    const anchor = positionOf(view.current!.state.doc, target);
    const effects = EditorView.scrollIntoView(anchor, { yMargin: 80 });
    view.current!.dispatch({ selection: { anchor }, effects });
    view.current!.focus();
  }, [target]);
  return (
    <>
      <div ref={parent} class="code-editor" />
      <p id={hintId} class="muted editor-keys">
        Ctrl+Enter runs, Ctrl+S saves, Ctrl+Space completes. Tab indents; Escape and then Tab
        leaves.
      </p>
    </>
  );
}

export function CodeViewer({ code, label }: { code: Code; label: string }): VNode {
  const { parent } = useView(code, () => [
    editing(code.language, { 'aria-label': label }),
    EditorState.readOnly.of(true),
  ]);
  return <div ref={parent} class="code-editor viewer" />;
}

/** CodeMirror in an element, anew for each language. A source from outside is an edit to undo. */
function useView(
  { language, source }: Code,
  extensionsOf: () => Extension,
  onChange?: (source: string) => void,
): { parent: RefObject<HTMLDivElement | null>; view: RefObject<EditorView | null> } {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  // Not the view's own text, which has lost any carriage returns.
  const shown = useRef(source);
  const isReplacing = useRef(false);
  useLayoutEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && !isReplacing.current) onChange?.((shown.current = state.doc.toString()));
    });
    const extensions = [extensionsOf(), listener];
    const made = new EditorView({ parent: parent.current!, doc: source, extensions });
    view.current = made;
    shown.current = source;
    return () => made.destroy();
  }, [language]);
  useLayoutEffect(() => {
    if (source === shown.current) return;
    shown.current = source;
    isReplacing.current = true;
    const changes = { from: 0, to: view.current!.state.doc.length, insert: source };
    view.current!.dispatch({ changes });
    isReplacing.current = false;
  }, [source]);
  return { parent, view };
}
