import type { VNode } from 'preact';
import { HeatMap } from '../../charts/heat-map.js';
import { IntervalChart } from '../../charts/interval-chart.js';
import { EquilibriumFindings } from './equilibrium.js';
import { MegaBot } from './mega-bot.js';
import { PriceFindings } from './prices/price-findings.js';
import { Ranking } from './ranking.js';
import { Traits } from './traits.js';
import { Winner, type FindingsProps } from './winner.js';

/** As many as an arena can hold. A chart of more could not be read. */
const MAX_CHARTED = 32;
/** A heat map of more needs the page's whole width. */
const MAX_BESIDE = 10;

export function SearchFindings({ run, findings }: FindingsProps): VNode {
  const { ranking, traits, megaBot, equilibrium, prices } = findings;
  if (prices) return <PriceFindings {...{ run, findings, prices }} />;
  if (equilibrium) return <EquilibriumFindings {...{ run, findings, equilibrium }} />;
  const charted = ranking.slice(0, MAX_CHARTED);
  const ofBest = ranking.length > MAX_CHARTED ? ` of the best ${MAX_CHARTED}` : '';
  return (
    <>
      {megaBot ? (
        <MegaBot run={run} findings={findings} megaBot={megaBot} />
      ) : (
        <Winner run={run} findings={findings} />
      )}
      <section class="stack">
        <h2>{megaBot ? 'Standings' : 'Ranking'}</h2>
        <div class={charted.length > MAX_BESIDE ? 'stack' : 'columns level'}>
          <IntervalChart
            title={`Scores${ofBest}`}
            caption="The share of matches won, with a draw as a half, and its 95% interval."
            headings={{ label: 'Name', share: 'Score' }}
            rows={charted.map(({ rank, name, score }) => ({
              label: `${rank}. ${name}`,
              share: score,
            }))}
          />
          {charted.length > 1 && (
            <HeatMap
              title={`Head to head${ofBest}`}
              caption="Each row's score against each column, in percent. Bold: not just chance."
              rows={charted.map(({ name, headToHead }) => ({ label: name, shares: headToHead }))}
            />
          )}
        </div>
        <Ranking game={run.game} ranking={ranking} />
      </section>
      <Traits traits={traits} />
    </>
  );
}
