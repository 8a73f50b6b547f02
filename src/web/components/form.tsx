import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { faultsOf, type Schemas } from '../api/api.js';
import { useAction } from '../api/hooks.js';
import { ErrorNote } from './feedback.js';

interface FormState {
  faults: readonly Schemas['Fault'][];
  /** The paths of the fields on show. While one is handed on, two fields may have it. */
  paths: string[];
}

const FormContext = createContext<FormState>({ faults: [], paths: [] });

interface FormProps {
  /** If the API refuses it, each fault appears at the field with its path. */
  onSubmit: () => Promise<unknown>;
  submitLabel: string;
  /** More buttons, after the one that submits. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** The server does all the checking, so a form holds no copy of the rules. */
export function Form({ onSubmit, submitLabel, actions, children }: FormProps): VNode {
  const { run, isBusy, error } = useAction();
  const [paths] = useState<string[]>([]);
  const form = useRef<HTMLFormElement>(null);
  const faults = faultsOf(error);
  const isAllPlaced = faults.length > 0 && faults.every(({ path }) => ownerOf(path, paths));
  useEffect(() => {
    if (error) revealFaults(form.current);
  }, [error]);
  const submit = (event: Event): void => {
    event.preventDefault();
    // Text that is no number reads as an empty field, so the server would take the default.
    const unreadable = [...form.current!.querySelectorAll('input')].find(
      ({ validity }) => validity.badInput,
    );
    if (unreadable) {
      unfold(unreadable);
      unreadable.reportValidity();
    } else run(onSubmit);
  };
  return (
    <form ref={form} class="stack" noValidate onSubmit={submit}>
      <FormContext.Provider value={{ faults, paths }}>{children}</FormContext.Provider>
      {!isAllPlaced && <ErrorNote error={error} />}
      <div class="row">
        <button type="submit" class="primary" aria-disabled={isBusy}>
          {submitLabel}
        </button>
        {actions}
      </div>
    </form>
  );
}

interface LiveFaultsProps {
  /** What a check of `value` found. */
  faults?: readonly Schemas['Fault'][];
  value: unknown;
  children: ComponentChildren;
}

/** For fields that are checked as they change. A refusal's faults last only until they do. */
export function LiveFaults({ faults: live = [], value, children }: LiveFaultsProps): VNode {
  const { faults: submitted, paths } = useContext(FormContext);
  const current = JSON.stringify(value);
  const refused = useMemo(() => current, [submitted]);
  const standing = current === refused ? submitted : [];
  const fresh = live.filter((fault) => !standing.some(({ path }) => path === fault.path));
  return (
    <FormContext.Provider value={{ faults: [...standing, ...fresh], paths }}>
      {children}
    </FormContext.Provider>
  );
}

/** A field's path within a group, whose own path is empty at the top of a request. */
export function under(path: string, field: string): string {
  return path === '' ? field : `${path}.${field}`;
}

/** What the API found wrong at this path, or under it where no other field is nearer. */
export function useFault(path: string): string | undefined {
  const { faults, paths } = useContext(FormContext);
  useLayoutEffect(() => {
    paths.push(path);
    return () => void paths.splice(paths.indexOf(path), 1);
  }, [path]);
  const own = faults.filter((fault) => ownerOf(fault.path, paths) === path);
  return own.length === 0 ? undefined : own.map(({ message }) => message).join(' ');
}

/** Shows the faults of a group of fields, such as a list that is too long. */
export function GroupFault({ path }: { path: string }): VNode | null {
  const fault = useFault(path);
  if (fault === undefined) return null;
  return (
    <p class="fault" role="alert" tabIndex={-1} data-fault>
      {fault}
    </p>
  );
}

function ownerOf(faultPath: string, paths: readonly string[]): string | undefined {
  return paths
    .filter((path) => [`${path}.`, `${path}[`].some((start) => `${faultPath}.`.startsWith(start)))
    .sort((a, b) => b.length - a.length)[0];
}

function revealFaults(form: HTMLFormElement | null): void {
  const faulty = form?.querySelectorAll<HTMLElement>('[aria-invalid=true], [data-fault]') ?? [];
  for (const control of faulty) unfold(control);
  if (faulty[0]) faulty[0].focus();
  // What belongs to no field is at the form's end, which may be far from a button that sticks.
  else form?.querySelector(':scope > .error')?.scrollIntoView({ block: 'nearest' });
}

function unfold(control: HTMLElement): void {
  control.closest('details')?.setAttribute('open', '');
}
