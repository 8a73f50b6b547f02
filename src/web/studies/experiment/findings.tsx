import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { linkToken } from '../../api/credentials.js';
import { IntervalChart, type IntervalRow } from '../../charts/interval-chart.js';
import { LOOKS } from '../../charts/looks.js';
import { SpreadChart } from '../../charts/spread-chart.js';
import { SideColors } from '../../components/side-colors.js';
import { entryOf } from '../../games/games.js';
import { contestIn } from '../question.js';
import { Sides } from './sides.js';
import { Statistics } from './statistics.js';
import { Verdict, type FindingsProps } from './verdict.js';

export function ExperimentFindings({ run, findings }: FindingsProps): VNode {
  const { home, away } = contestIn(run, findings);
  const rates: IntervalRow[] = [
    { label: `${home.name} wins`, share: findings.homeWinRate, look: LOOKS.home },
    { label: `${away.name} wins`, share: findings.awayWinRate, look: LOOKS.away },
    { label: 'Drawn', share: findings.drawRate, look: LOOKS.other },
    { label: 'Reaches the time limit', share: findings.timeLimitRate, look: LOOKS.other },
  ];
  return (
    <SideColors of={{ home, away }}>
      <Verdict run={run} findings={findings} />
      <div class="columns level">
        <IntervalChart
          title="Win rates"
          caption="The whiskers are 95% intervals: the true rate very likely lies between them."
          headings={{ label: 'Outcome', share: 'Rate' }}
          rows={rates}
        />
        <SpreadChart
          title={entryOf(run.game).study?.scoreTitle ?? 'Score'}
          spreads={[
            { label: home.name, look: LOOKS.home, spread: findings.homeScore },
            { label: away.name, look: LOOKS.away, spread: findings.awayScore },
          ]}
        />
      </div>
      <div class="columns level">
        <FirstSide advantage={findings.firstSideAdvantage} />
        <SpreadChart
          title="Length"
          spreads={[{ label: 'Ticks in a match', look: LOOKS.main, spread: findings.ticks }]}
        />
      </div>
      <Statistics statistics={findings.statistics} names={{ home: home.name, away: away.name }} />
      {linkToken() === null && <Sides run={run} findings={findings} />}
    </SideColors>
  );
}

function FirstSide({ advantage }: { advantage?: Schemas['Estimate'] | null }): VNode {
  return (
    <section class="card stack" aria-label="First-side advantage">
      <h3>First-side advantage</h3>
      {advantage ? (
        <div>
          <p>
            <span class="figure">{points(advantage.estimate)} points</span>{' '}
            <span class="muted number">
              ({points(advantage.low)} to {points(advantage.high)})
            </span>
          </p>
          <p>{judge(advantage)}</p>
        </div>
      ) : (
        <p>It was not measured, as the sides were not swapped.</p>
      )}
      <p class="muted">It is the win rate less the loss rate of whoever plays as Home.</p>
    </section>
  );
}

function judge({ low, high }: Schemas['Estimate']): string {
  if (low > 0) return 'It helps to play as Home.';
  return high < 0 ? 'It helps to play as Away.' : 'Neither side has a clear advantage.';
}

function points(share: number): string {
  return (share * 100)
    .toLocaleString('en', { signDisplay: 'exceptZero', maximumFractionDigits: 1 })
    .replace('-', '−');
}
