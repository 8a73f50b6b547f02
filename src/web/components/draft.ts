import { useLayoutEffect, useState } from 'preact/hooks';
import { storedViewer } from '../api/viewer.js';

type Change<Value> = Partial<Value> | ((value: Value) => Partial<Value>);

export interface Draft<Value> {
  draft: Value;
  revise: (change: Change<Value>) => void;
  /** The props that tie a field to one part of the draft. */
  bind: <Key extends keyof Value>(
    key: Key,
  ) => { value: Value[Key]; onChange: (value: Value[Key]) => void };
  /** For a draft that has been saved, which the Back button must not offer to save again. */
  forget: () => void;
}

/**
 * What has been entered in a form. A reload or the Back button finds it again, and a new visit
 * starts afresh. A component keeps one name for life, so give it a key.
 */
export function useDraft<Value extends object>(name: string, blank: () => Value): Draft<Value> {
  const [visit] = useState(markVisit);
  return useLastingDraft(`${name} ${visit}`, blank);
}

/** A draft that every visit in this tab shares. */
export function useLastingDraft<Value extends object>(
  name: string,
  blank: () => Value,
): Draft<Value> {
  // This script's address changes with its code, which thus never meets a draft of another shape.
  return useStoredDraft(`${import.meta.url} ${name}`, blank);
}

/** A draft that outlasts an upgrade of the arena too, so its name must change with its shape. */
export function useStoredDraft<Value extends object>(
  storageName: string,
  blank: () => Value,
): Draft<Value> {
  const [draft, setDraft] = useState(() => recall<Value>(storageName) ?? blank());
  useLayoutEffect(() => keep(storageName, draft), [draft]);
  const revise = (change: Change<Value>): void =>
    setDraft((old) => ({ ...old, ...(typeof change === 'function' ? change(old) : change) }));
  return {
    draft,
    revise,
    bind: (key) => ({
      value: draft[key],
      onChange: (value) => setDraft((old) => ({ ...old, [key]: value })),
    }),
    forget: () => keep(storageName, null),
  };
}

export function randomText(): string {
  return Math.random().toString(36).slice(2);
}

/** For a step that rewrites the address, which would make the way back to it a new visit. */
export function withinVisit(rewrite: () => void): void {
  const visit = markVisit();
  rewrite();
  history.replaceState(visit, '');
}

/** Gives this entry of the browser's history a name, unless it has one. */
function markVisit(): string {
  if (typeof history.state !== 'string') history.replaceState(randomText(), '');
  return history.state as string;
}

/** On a shared computer, nobody is handed the drafts of the person before. */
function ownName(storageName: string): string {
  const { user } = storedViewer();
  return user ? `${user.id} ${storageName}` : storageName;
}

export function recall<Value>(storageName: string): Value | null {
  try {
    return JSON.parse(sessionStorage.getItem(ownName(storageName)) ?? 'null') as Value | null;
  } catch {
    return null;
  }
}

export function keep(storageName: string, draft: object | null): void {
  try {
    sessionStorage.setItem(ownName(storageName), JSON.stringify(draft));
  } catch {
    // Where storage is denied or full, the form works without it.
  }
}
