import type { VNode } from 'preact';
import { api, unwrap, type Schemas } from '../../../api/api.js';
import { linkToken } from '../../../api/credentials.js';
import { useAction } from '../../../api/hooks.js';
import { IntervalChart } from '../../../charts/interval-chart.js';
import { MixChart } from '../../../charts/mix-chart.js';
import { ErrorNote } from '../../../components/feedback.js';
import { SelectField } from '../../../components/fields.js';
import { useAddress, useOnward } from '../../../components/navigation.js';
import { Secret } from '../../../components/secret.js';
import { count, counted, percentWithInterval } from '../../../format.js';
import { listRules } from '../../../games/games.js';
import { describePlaces } from '../../question.js';
import { WatchButton } from '../../watch-button.js';
import type { FindingsProps } from '../winner.js';
import { ClassList, Unplaced } from './classes.js';
import { CostChart } from './cost-chart.js';

type Field = Schemas['PricedField'];

const NO_SCORE = { estimate: 0, low: 0, high: 0 };

export function PriceFindings({
  run,
  findings,
  prices,
}: FindingsProps & { prices: Schemas['Prices'] }): VNode {
  const { query, amend } = useAddress();
  const { budgets } = prices;
  const budget = budgets.find(({ gold }) => String(gold) === query.gold) ?? budgets[0]!;
  const { gold, before, after } = budget;
  const {
    classes: _pool,
    classOverrides: _costs,
    ...rules
  } = after.rules as Schemas['RpgRulesInput'];
  const { playbook } = after.counter.entrant as { playbook?: string };
  const side = { random: true, playbook };
  return (
    <>
      <section class="card stack verdict" aria-label="Verdict">
        <h2>{describePlaces(prices)}</h2>
        <p>{prices.summary}</p>
        <p class="muted">
          A class has a place if a team that needs it scores 45% or more against the equilibrium. It
          tried {counted(findings.candidates, 'list')} of prices, in {count(findings.trials)}{' '}
          matches. Rules: {listRules(run.game, { ...rules, ...(playbook && { playbook }) })}.
        </p>
        {budgets.length > 1 && (
          <div class="row">
            <SelectField
              path="gold"
              label="Show the findings for"
              options={budgets.map((one) => ({
                value: String(one.gold),
                label: `${count(one.gold)} gold`,
              }))}
              value={String(gold)}
              onChange={(chosen) => amend({ gold: chosen })}
            />
          </div>
        )}
        <Secret label="Rules with these prices" value={JSON.stringify(after.rules)} />
        <div class="row">
          <WatchButton
            input={{ game: { [run.game]: { home: side, away: side, rules: after.rules } } }}
            isPrimary
          >
            Play random teams at these prices
          </WatchButton>
          <EquilibriumButton field={after} />
        </div>
      </section>
      <section class="stack">
        <h2>Before and after</h2>
        <div class="columns level">
          <CostChart prices={prices} />
          <IntervalChart
            title="Each class's best team"
            caption={`Against the equilibrium at ${count(gold)} gold, with 95% intervals.`}
            headings={{ label: 'Class', share: 'Proposed', compared: 'Given' }}
            rows={after.classes.map(({ name, team }, place) => ({
              label: team ? name : `${name} (no team)`,
              share: team?.score ?? NO_SCORE,
              compared: before.classes[place]!.team?.score,
            }))}
          />
        </div>
        <div class="columns level">
          <Mix title="The equilibrium at the given prices" field={before} />
          <Mix title="The equilibrium at the proposed prices" field={after} />
        </div>
      </section>
      <section class="stack">
        <h2>The classes at {count(gold)} gold</h2>
        <ClassList budget={budget} />
      </section>
      <Unplaced unplaced={prices.unplaced} />
    </>
  );
}

function Mix({
  title,
  field: { mix, counter, spaceSize },
}: {
  title: string;
  field: Field;
}): VNode {
  return (
    <MixChart
      title={title}
      caption={`Of ${counted(spaceSize, 'team')}. The best reply found scores ${percentWithInterval(counter.score)}.`}
      rows={mix.map(({ name, share }) => ({ label: name, share }))}
    />
  );
}

function EquilibriumButton({ field }: { field: Field }): VNode | null {
  const goOn = useOnward();
  const { run, isBusy, error } = useAction();
  if (linkToken() !== null) return null;
  const start = async (): Promise<void> => {
    const body = field.equilibriumSearch as Schemas['SearchInput'];
    goOn(`/searches/${(await unwrap(api.POST('/v1/searches', { body }))).id}`);
  };
  return (
    <>
      <button type="button" aria-disabled={isBusy} onClick={() => run(start)}>
        Search their equilibrium
      </button>
      <ErrorNote error={error} />
    </>
  );
}
