import type { VNode } from 'preact';
import { faultsOf } from '../api/api.js';
import { useAction } from '../api/hooks.js';
import type { Rules, SideInput } from '../api/sides.js';
import { ErrorNote } from '../components/feedback.js';
import { under } from '../components/form.js';
import { entryOf } from '../games/games.js';
import { IdentityFields } from './identity-fields.js';
import { saveByName } from './save-by-name.js';
import { drawAgainst } from './side-check.js';
import { SideEditor } from './side-views.js';
import { useUndo } from './undo.js';
import type { Workshop } from './workshop.js';

interface BuiltSideProps {
  workshop: Workshop;
  path: string;
  rules: Rules;
  opponent: SideInput;
  /** They are saved with it. */
  players: Pick<SideInput, 'programId' | 'playbook'>;
  value: SideInput;
  onChange: (value: SideInput) => void;
  onSaved: (id: string) => void;
}

/** A side that is built for one run, and can be saved for more. */
export function BuiltSide({ opponent, players, onSaved, ...side }: BuiltSideProps): VNode {
  const { workshop, path, rules, value, onChange } = side;
  const { game } = workshop;
  const { store } = workshop.editor;
  const { run, isBusy, error } = useAction([value, rules]);
  const { change, undoButton } = useUndo(path, value, onChange);
  const nameFaults = faultsOf(error)
    .filter((fault) => fault.path === 'name')
    .map((fault) => ({ ...fault, path: under(path, 'name') }));
  const draw = async (): Promise<void> => {
    const drawn = await drawAgainst(workshop, { opponent, rules });
    change({ name: value.name, color: value.color, ...drawn.value });
  };
  const save = async (): Promise<void> =>
    onSaved((await saveByName(game, { ...value, ...players })).id);
  return (
    <>
      <SideEditor
        {...side}
        onChange={change}
        faults={nameFaults}
        after={<IdentityFields path={path} value={value} onChange={change} />}
      />
      {nameFaults.length === 0 && <ErrorNote error={error} />}
      <div class="row">
        <button type="button" aria-disabled={isBusy} onClick={() => run(draw)}>
          Surprise me
        </button>
        {undoButton}
        {store && (
          <button type="button" aria-disabled={isBusy} onClick={() => run(save)}>
            Save this {entryOf(game).entrant}
          </button>
        )}
      </div>
    </>
  );
}
