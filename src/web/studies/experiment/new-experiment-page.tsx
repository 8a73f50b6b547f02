import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { api, unwrap } from '../../api/api.js';
import type { Workshop } from '../../build/editing/workshop.js';
import { CheckField, NumberField, SelectField } from '../../components/fields.js';
import { Form } from '../../components/form.js';
import { RulesEditor, type Rules } from '../../components/rules-editor.js';
import { SidePicker, type SideInput } from '../../components/side-picker.js';
import { NewStudyPage, SeedField } from '../new-study-page.js';
import { NO_SWEEP, readSweep, SweepFields, sweepTargets } from '../sweep-fields.js';
import { useSideSweep } from './side-sweep.js';

const PRECISIONS = [
  { value: '', label: 'At a set number' },
  ...[10, 5, 2, 1, 0.5, 0.1].map((points) => ({
    value: String(points / 100),
    label: `When sure to ± ${points}%`,
  })),
];

export function NewExperimentPage(): VNode {
  return (
    <NewStudyPage
      title="New experiment"
      lead="Which is better? Play one match-up many times to find out."
      StudyForm={ExperimentForm}
    />
  );
}

function ExperimentForm({ workshop }: { workshop: Workshop }): VNode {
  const { game, catalogue } = workshop;
  const { route } = useLocation();
  const [home, setHome] = useState<SideInput>({ random: true });
  const [away, setAway] = useState<SideInput>({ random: true });
  const [precision, setPrecision] = useState('');
  const [trials, setTrials] = useState<number>();
  const [swapSides, setSwapSides] = useState(true);
  const [seed, setSeed] = useState('');
  const [rules, setRules] = useState<Rules>({});
  const [draft, setDraft] = useState(NO_SWEEP);
  const path = `game.${game}`;
  const homeSweep = useSideSweep(game, 'home', home, rules);
  const awaySweep = useSideSweep(game, 'away', away, rules);
  const targets = [
    ...homeSweep.targets,
    ...awaySweep.targets,
    ...sweepTargets(workshop, 'experiments'),
  ];

  const start = async (): Promise<void> => {
    const { sweep, rules: sweptRules } = readSweep(draft, targets);
    const sides = { home: homeSweep.sideFor(sweep), away: awaySweep.sideFor(sweep) };
    const body = {
      ...{ seed: seed || null, trials, precision: Number(precision) || null, swapSides, sweep },
      game: { [game]: { ...sides, rules: { ...rules, ...sweptRules } } },
    };
    const { id } = await unwrap(api.POST('/v1/experiments', { body }));
    route(`/experiments/${id}`);
  };

  return (
    <Form onSubmit={start} submitLabel="Start">
      <div class="columns">
        <SidePicker
          {...{ game, rules }}
          path={`${path}.home`}
          side="HOME"
          value={home}
          onChange={setHome}
        />
        <SidePicker
          {...{ game, rules }}
          path={`${path}.away`}
          side="AWAY"
          value={away}
          onChange={setAway}
        />
      </div>
      <div class="card fields">
        <SelectField
          path="precision"
          label="When to stop"
          options={PRECISIONS}
          value={precision}
          onChange={setPrecision}
        />
        <NumberField
          path="trials"
          label={precision ? 'Most matches' : 'Matches'}
          hint={
            precision
              ? 'Left empty, as many as it takes.'
              : 'Four times as many halve the intervals.'
          }
          min={1}
          placeholder={precision ? undefined : 1000}
          value={trials}
          onChange={setTrials}
        />
        <SeedField value={seed} onChange={setSeed} />
        <CheckField
          path="swapSides"
          label="Play from both sides"
          hint="This cancels out any advantage of the first side, and measures it."
          value={swapSides}
          onChange={setSwapSides}
        />
      </div>
      <RulesEditor
        path={`${path}.rules`}
        rules={catalogue.rules}
        value={rules}
        onChange={setRules}
      />
      <SweepFields targets={targets} value={draft} onChange={setDraft} />
    </Form>
  );
}
