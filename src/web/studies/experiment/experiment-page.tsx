import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { LOOKS } from '../../charts/looks.js';
import { TrendChart } from '../../charts/trend-chart.js';
import { SideColors } from '../../components/side-colors.js';
import { contestIn, sweptField } from '../question.js';
import { StudyPage } from '../study-page.js';
import { SweepPicker } from '../sweep-picker.js';
import { ExperimentFindings } from './findings.js';

export function ExperimentPage(): VNode {
  return (
    <StudyPage kind="experiments" title={({ home, away }) => `${home.name} v ${away.name}`}>
      {(run) => run.result && <Result run={run} result={run.result} />}
    </StudyPage>
  );
}

function Result({
  run,
  result,
}: {
  run: Schemas['Experiment'];
  result: Schemas['ExperimentResult'];
}): VNode {
  const { sweep } = result;
  if (!sweep) return <ExperimentFindings run={run} findings={result} />;
  const { label } = sweptField(run, result.examples.longest.input);
  const series = (['home', 'away'] as const).map((key) => {
    const { name } = run[key];
    const isSteady = sweep.every((point) => contestIn(run, point.result)[key].name === name);
    return { label: isSteady ? name : `The ${key} side`, look: LOOKS[key] };
  });
  return (
    <>
      <SideColors of={run}>
        <TrendChart
          title={`Win rates by ${label}`}
          caption="Each value is played on the same seeds. The whiskers are 95% intervals."
          axis={label}
          series={series}
          points={sweep.map(({ value, result: { homeWinRate, awayWinRate } }) => ({
            value,
            shares: [homeWinRate, awayWinRate],
          }))}
        />
      </SideColors>
      <SweepPicker<Schemas['ExperimentFindings']> label={label} given={result} sweep={sweep}>
        {(findings) => <ExperimentFindings run={run} findings={findings} />}
      </SweepPicker>
    </>
  );
}
