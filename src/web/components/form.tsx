import type { ComponentChildren, VNode } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { faultsOf, type Schemas } from '../api/api.js';
import { useAction } from '../api/hooks.js';
import { FormContext, wordFault, type Place } from './fault-wording.js';
import { ErrorNote } from './feedback.js';

/** A fault that only its own field can mend. Any other may depend on the rest of the form. */
const OUT_OF_BOUNDS = /^Must be (a (whole )?number|a multiple|a list|text) /;
export const TYPED_CONTROLS = 'input:not([type=checkbox], [type=radio], [type=file]), textarea';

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
  const [places] = useState({ owners: [] as Place[], named: [] as Place[] });
  const form = useRef<HTMLFormElement>(null);
  const { faults, isEdited, noteEdit } = useStandingFaults(error);
  const unplaced = faults.filter(({ path }) => ownerOf(path, places.owners) === undefined);
  const needsNote = faults.length === 0 ? !isEdited : unplaced.length > 0;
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
    <form
      ref={form}
      class="stack"
      noValidate
      onSubmit={submit}
      onInput={noteEdit}
      onChange={noteEdit}
      onClick={noteEdit}
    >
      <FormContext.Provider value={{ ...places, faults }}>
        {children}
        {needsNote && <ErrorNote error={error} faults={unplaced} />}
      </FormContext.Provider>
      <div class="row">
        <button type="submit" class="primary" aria-disabled={isBusy}>
          {submitLabel}
        </button>
        {actions}
      </div>
    </form>
  );
}

interface StandingFaults {
  faults: readonly Schemas['Fault'][];
  isEdited: boolean;
  noteEdit: (event: Event) => void;
}

/** A refusal's faults, less those that an edit since may have mended. */
function useStandingFaults(error?: Error): StandingFaults {
  const [left, setLeft] = useState<{ error: Error; faults: Schemas['Fault'][] }>();
  const isEdited = left !== undefined && left.error === error;
  const faults = isEdited ? left.faults : faultsOf(error);
  const noteEdit = ({ type, target }: Event): void => {
    const control = target as Element;
    if (!error || type !== editingEventOf(control)) return;
    const typedAt = type === 'input' && control.closest<HTMLElement>('[data-path]')?.dataset.path;
    const stands = ({ path, message }: Schemas['Fault']): boolean =>
      typeof typedAt === 'string' && path !== typedAt && OUT_OF_BOUNDS.test(message);
    setLeft({ error, faults: faults.filter(stands) });
  };
  return { faults, isEdited, noteEdit };
}

/** The event that the control itself acts on. To redraw at an earlier one would undo the edit. */
function editingEventOf(control: Element): string {
  if (control.matches(TYPED_CONTROLS)) return 'input';
  return control.closest('button[type=button]') ? 'click' : 'change';
}

interface LiveFaultsProps {
  /** What a check of the fields found. */
  faults: readonly Schemas['Fault'][];
  children: ComponentChildren;
}

/** For fields that are checked as they change. */
export function LiveFaults({ faults: live, children }: LiveFaultsProps): VNode {
  const form = useContext(FormContext);
  const fresh = live.filter((fault) => !form.faults.some(({ path }) => path === fault.path));
  return (
    <FormContext.Provider value={{ ...form, faults: [...form.faults, ...fresh] }}>
      {children}
    </FormContext.Provider>
  );
}

/** A field's path within a group, whose own path is empty at the top of a request. */
export function under(path: string, field: string): string {
  return path === '' ? field : `${path}.${field}`;
}

/** What the API found wrong at this path, or under it where no other field is nearer. */
export function useFault(place: Place): string | undefined {
  const { faults, owners, named } = useContext(FormContext);
  useListed(owners, place);
  const own = faults
    .filter(({ path }) => ownerOf(path, owners) === place.path)
    .map((fault) => wordFault(fault, [...named, ...owners], place.path));
  return own.length === 0 ? undefined : own.join(' ');
}

/** Tells the form what faults are to call the group of fields at this path. */
export function useGroupName(path: string, label: string): void {
  useListed(useContext(FormContext).named, { path, label });
}

function useListed(places: Place[], place: Place): void {
  useLayoutEffect(() => {
    places.push(place);
    return () => void places.splice(places.indexOf(place), 1);
  }, [place.path, place.label]);
}

/** Shows the faults of a group of fields, such as a list that is too long. */
export function GroupFault({ path }: { path: string }): VNode | null {
  const fault = useFault({ path });
  if (fault === undefined) return null;
  return (
    <p class="fault" role="alert" tabIndex={-1} data-fault>
      {fault}
    </p>
  );
}

function ownerOf(faultPath: string, owners: readonly Place[]): string | undefined {
  return owners
    .map(({ path }) => path)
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
