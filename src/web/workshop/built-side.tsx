import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { faultsOf } from '../api/api.js';
import { useAction } from '../api/hooks.js';
import { drawSide, type Rules, type SideInput } from '../api/sides.js';
import { ErrorNote } from '../components/feedback.js';
import { under } from '../components/form.js';
import { entryOf } from '../games/games.js';
import { IdentityFields } from './identity-fields.js';
import { SideEditor } from './side-views.js';
import type { Workshop } from './workshop.js';

interface BuiltSideProps {
  workshop: Workshop;
  path: string;
  rules: Rules;
  value: SideInput;
  onChange: (value: SideInput) => void;
  onSaved: (id: string) => void;
}

/** A side that is built for one run, and can be saved for more. */
export function BuiltSide({ onSaved, ...side }: BuiltSideProps): VNode {
  const { workshop, path, rules, value, onChange } = side;
  const { game } = workshop;
  const { store } = workshop.editor;
  const { run, isBusy, error } = useAction();
  const triedName = useRef(value.name);
  const nameFaults = faultsOf(error)
    .filter((fault) => fault.path === 'name')
    .map((fault) => ({ ...fault, path: under(path, 'name') }));
  const draw = async (): Promise<void> =>
    onChange({ name: value.name, color: value.color, ...(await drawSide(game, rules)) });
  const save = async (): Promise<void> => {
    triedName.current = value.name;
    onSaved((await store!.save(value)).id);
  };
  return (
    <>
      <SideEditor
        {...side}
        faults={value.name === triedName.current ? nameFaults : []}
        after={<IdentityFields path={path} value={value} onChange={onChange} />}
      />
      {nameFaults.length === 0 && <ErrorNote error={error} />}
      <div class="row">
        <button type="button" aria-disabled={isBusy} onClick={() => run(draw)}>
          Surprise me
        </button>
        {store && (
          <button type="button" aria-disabled={isBusy} onClick={() => run(save)}>
            Save this {entryOf(game).entrant}
          </button>
        )}
      </div>
    </>
  );
}
