import type { VNode } from 'preact';
import { api, unwrap } from '../../api/api.js';
import { gameInput, type Rules, type SideInput } from '../../api/sides.js';
import { useDraft } from '../../components/draft.js';
import { CheckField, NumberField, SelectField } from '../../components/fields.js';
import { Form } from '../../components/form.js';
import { useOnward } from '../../components/navigation.js';
import { RulesEditor, rulesOnOffer } from '../../components/rules-editor.js';
import { WorkshopPage } from '../../workshop/game-page.js';
import { withPlaybook } from '../../workshop/playbook-choice.js';
import { programIdOf } from '../../workshop/program-choice.js';
import { PickedColors, SidePicker } from '../../workshop/side-picker.js';
import { useSavedEntrants, type Workshop } from '../../workshop/workshop.js';
import { SeedField } from '../seed-field.js';
import {
  NO_SWEEP,
  readSweep,
  SweepFields,
  sweepTargets,
  type SweepDraft,
} from '../sweep-fields.js';
import { useSideSweep } from './side-sweep.js';

const PRECISIONS = [
  { value: '', label: 'At a set number' },
  ...[10, 5, 2, 1, 0.5, 0.1].map((points) => ({
    value: String(points / 100),
    label: `When sure to ± ${points}%`,
  })),
];

interface ExperimentDraft {
  home: SideInput;
  away: SideInput;
  precision: string;
  trials?: number;
  swapSides: boolean;
  seed: string;
  rules: Rules;
  sweep: SweepDraft;
}

const BLANK: ExperimentDraft = {
  home: { random: true },
  away: { random: true },
  precision: '',
  swapSides: true,
  seed: '',
  rules: {},
  sweep: NO_SWEEP,
};

export function NewExperimentPage(): VNode {
  return (
    <WorkshopPage
      title="New experiment"
      lead="Which is better? Play one match-up many times to find out."
      GameForm={ExperimentForm}
    />
  );
}

function ExperimentForm({ workshop }: { workshop: Workshop }): VNode {
  const { game, catalogue } = workshop;
  const goOn = useOnward();
  const saved = useSavedEntrants(game);
  const { draft, bind } = useDraft(game, () => BLANK);
  const { home, away, precision, trials, swapSides, seed, rules } = draft;
  const path = `game.${game}`;
  const homeSweep = useSideSweep(game, 'home', withPlaybook(game, home), rules, saved.value);
  const awaySweep = useSideSweep(game, 'away', withPlaybook(game, away), rules, saved.value);
  const hasProgram = [home, away].some((side) => programIdOf(side, saved.value));
  const offered = rulesOnOffer(catalogue, hasProgram, rules);
  const targets = [
    ...homeSweep.targets,
    ...awaySweep.targets,
    ...sweepTargets(workshop, 'experiments', offered),
  ];

  const start = async (): Promise<void> => {
    const { sweep, rules: sweptRules } = readSweep(draft.sweep, targets);
    const sides = { home: homeSweep.sideFor(sweep), away: awaySweep.sideFor(sweep) };
    const body = {
      ...{ seed: seed || null, trials, precision: Number(precision) || null, swapSides, sweep },
      game: gameInput(game, { ...sides, rules: { ...rules, ...sweptRules } }),
    };
    const { id } = await unwrap(api.POST('/v1/experiments', { body }));
    goOn(`/experiments/${id}`);
  };

  return (
    <Form onSubmit={start} submitLabel="Start">
      <div class="columns">
        <PickedColors {...{ saved, home, away }}>
          <SidePicker
            {...{ workshop, saved, rules }}
            path={`${path}.home`}
            side="HOME"
            opponent={away}
            onRulesChange={bind('rules').onChange}
            {...bind('home')}
          />
          <SidePicker
            {...{ workshop, saved, rules }}
            path={`${path}.away`}
            side="AWAY"
            opponent={home}
            onRulesChange={bind('rules').onChange}
            {...bind('away')}
          />
        </PickedColors>
      </div>
      <div class="card fields">
        <SelectField
          path="precision"
          label="When to stop"
          options={PRECISIONS}
          {...bind('precision')}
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
          {...bind('trials')}
        />
        <SeedField {...bind('seed')} />
        <CheckField
          path="swapSides"
          label="Play from both sides"
          hint="This cancels out any advantage of the first side, and measures it."
          {...bind('swapSides')}
        />
      </div>
      <RulesEditor path={`${path}.rules`} rules={offered} {...bind('rules')} />
      <SweepFields targets={targets} {...bind('sweep')} />
    </Form>
  );
}
