import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { searchTitle, sweptField } from '../question.js';
import { StudyPage } from '../study-page.js';
import { SweepPicker } from '../sweep-picker.js';
import { SearchFindings } from './findings.js';
import { SearchSweep } from './search-sweep.js';

export function SearchPage(): VNode {
  return (
    <StudyPage kind="searches" title={searchTitle}>
      {(run) => run.result && <Result run={run} result={run.result} />}
    </StudyPage>
  );
}

function Result({
  run,
  result,
}: {
  run: Schemas['Search'];
  result: Schemas['SearchResult'];
}): VNode {
  const { sweep } = result;
  if (!sweep) return <SearchFindings run={run} findings={result} />;
  const traits = [result, ...sweep.map((point) => point.result)].flatMap((one) => one.traits);
  const field = sweptField(run, result.ranking[0]!.example, traits);
  return (
    <>
      <SearchSweep field={field} sweep={sweep} traits={traits} />
      <SweepPicker<Schemas['SearchFindings']> label={field.label} given={result} sweep={sweep}>
        {(findings) => <SearchFindings run={run} findings={findings} />}
      </SweepPicker>
    </>
  );
}
