import type { ComponentChildren, VNode } from 'preact';
import type { Schemas } from '../api/api.js';
import type { Rules, SideInput } from '../api/sides.js';
import { ErrorNote } from '../components/feedback.js';
import { GroupFault, LiveFaults } from '../components/form.js';
import { count, words } from '../format.js';
import { BudgetMeter } from './budget-meter.js';
import { useSideCheck } from './side-check.js';
import { withDefaults, type Workshop } from './workshop.js';
import '../editor/editor.css';

interface SideViewProps {
  workshop: Workshop;
  /** Where the side stands in the request. */
  path: string;
  /** Absent for a side that is being saved for any match. */
  rules?: Rules;
  value: SideInput;
}

interface SidePreviewProps extends SideViewProps {
  /** With it, a side that does not fit the budget offers to change that. */
  onRulesChange?: (rules: Rules) => void;
}

/** Shows a side as it will play, with what it spends and what keeps it from playing. */
export function SidePreview(props: SidePreviewProps): VNode {
  const { workshop, path, rules, value, onRulesChange } = props;
  const { game, editor, kit } = workshop;
  const { appraisal, error, reload } = useSideCheck(game, path, value, rules);
  const budget = appraisal?.entrant && editor.budget?.(appraisal, withDefaults(workshop, rules));
  const { costRule } = editor;
  const misfitCost = appraisal?.faults.some((fault) => fault.path === path) && appraisal.cost;
  return (
    <LiveFaults faults={appraisal?.faults ?? []}>
      {budget && <BudgetMeter {...budget} />}
      <GroupFault path={path} />
      {onRulesChange && costRule && typeof misfitCost === 'number' && (
        <div class="row">
          <button type="button" onClick={() => onRulesChange({ ...rules, [costRule]: misfitCost })}>
            {`Set ${words(costRule)} to ${count(misfitCost)}`}
          </button>
        </div>
      )}
      <ErrorNote error={error} retry={reload} />
      {!appraisal && !error && <p class="loading muted">Loading…</p>}
      {appraisal?.entrant && (
        <editor.Summary kit={kit} value={{ ...appraisal.entrant, color: value.color }} />
      )}
    </LiveFaults>
  );
}

interface SideEditorProps extends SideViewProps {
  onChange: (value: SideInput) => void;
  /** Faults that something other than the form's own request found. */
  faults?: readonly Schemas['Fault'][];
  /** Fields that go before the game's own, and after them. */
  before?: ComponentChildren;
  after?: ComponentChildren;
}

/** A game's fields for a side, with a live count of what it spends and each fault at its field. */
export function SideEditor(props: SideEditorProps): VNode {
  const { workshop, path, rules, value, onChange, faults = [], before, after } = props;
  const { game, editor, kit } = workshop;
  const { appraisal, isCurrent, error, reload } = useSideCheck(game, path, value, rules);
  const allRules = withDefaults(workshop, rules);
  const budget = editor.budget?.(appraisal ?? {}, allRules);
  // The meter already says that there is more to spend, and more kindly.
  const isUnfinished = (budget?.spent ?? Infinity) < (budget?.limit ?? -Infinity);
  const found = appraisal?.faults.filter((fault) => !(isUnfinished && fault.path === path)) ?? [];
  return (
    <LiveFaults faults={[...faults, ...found]}>
      {before}
      {budget && (
        <div class="live-budget">
          <BudgetMeter {...budget} />
        </div>
      )}
      <editor.Fields
        kit={kit}
        path={path}
        rules={rules && allRules}
        value={value}
        speltOut={appraisal?.entrant ? { side: appraisal.entrant, isCurrent } : undefined}
        onChange={onChange}
      />
      <GroupFault path={path} />
      <ErrorNote error={error} retry={reload} />
      {after}
    </LiveFaults>
  );
}
