import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { faultsOf } from '../../api/api.js';
import { useAction } from '../../api/hooks.js';
import { drawSide } from '../../api/sides.js';
import { ErrorNote } from '../../components/feedback.js';
import { under } from '../../components/form.js';
import type { Rules } from '../../components/rules-editor.js';
import { GAMES } from '../../games/games.js';
import type { SideInput } from '../../games/side-input.js';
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
  const { game, editor } = workshop;
  const { run, isBusy, error } = useAction();
  const triedName = useRef(value.name);
  const nameFaults = faultsOf(error)
    .filter((fault) => fault.path === 'name')
    .map((fault) => ({ ...fault, path: under(path, 'name') }));
  const draw = async (): Promise<void> =>
    onChange({ name: value.name, color: value.color, ...(await drawSide(game, rules)) });
  const save = async (): Promise<void> => {
    triedName.current = value.name;
    onSaved((await editor.store.save(value)).id);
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
        <button type="button" aria-disabled={isBusy} onClick={() => run(save)}>
          Save this {GAMES[game].entrant}
        </button>
      </div>
    </>
  );
}
