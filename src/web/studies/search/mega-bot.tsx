import type { VNode } from 'preact';
import { api, unwrap, type Schemas } from '../../api/api.js';
import { IntervalChart } from '../../charts/interval-chart.js';
import { Share } from '../../components/share.js';
import { percent, setting, words, type Setting } from '../../format.js';
import { describeRules } from '../question.js';
import { WatchButton } from '../watch-button.js';
import { SaveButton, type Save } from './save-button.js';
import type { FindingsProps } from './winner.js';

/** The proof against more bots is much taller than the card beside it. */
const MAX_LEVEL = 8;

/** The mix of an arena's best values, and its proof against that arena. */
export function MegaBot({
  run,
  findings,
  megaBot,
}: FindingsProps & { megaBot: Schemas['SearchContender'] }): VNode {
  const { game } = run;
  const { entrant, score, against, example } = megaBot;
  const beaten = against.filter((rival) => rival.score.estimate > 0.5);
  const doubtful = beaten.filter((rival) => rival.score.low <= 0.5).length;
  const howMany = beaten.length === against.length ? 'all' : `${beaten.length} of the`;
  const champion = findings.ranking[0]!;
  const saveMegaBot: Save = (name) =>
    unwrap(
      api.POST('/v1/searches/{id}/mega-bot', {
        params: { path: { id: run.id } },
        body: { name },
      }),
    );
  // That route knows only the MegaBot of the input as it was given, not those of a sweep.
  const save = findings === run.result ? saveMegaBot : undefined;
  return (
    <div class={against.length > MAX_LEVEL ? 'columns' : 'columns level'}>
      <section class="card stack verdict" aria-label="Verdict">
        <h2>
          The MegaBot beat {howMany} {against.length} bots
        </h2>
        <p>
          It mixes the values that did best, and scores <Share of={score} /> against them. The best
          of them scored {percent(champion.score.estimate)} against the rest.{' '}
          {doubtful > 0 &&
            `Its lead over ${doubtful} of them could be chance: more duels would tell. `}
          {describeRules(run, example)}
        </p>
        <dl class="design">
          {settingsIn(entrant).map(([parameter, value]) => (
            <div key={parameter}>
              <dt>{words(parameter)}</dt>
              <dd>{words(setting(value))}</dd>
            </div>
          ))}
        </dl>
        <div class="row">
          <WatchButton input={example} isPrimary>
            Watch it fight
          </WatchButton>
          <SaveButton game={game} build={megaBot} save={save}>
            Save the MegaBot
          </SaveButton>
        </div>
      </section>
      <IntervalChart
        title="The proof"
        caption="The MegaBot's score against each bot, on fresh seeds. The whiskers are 95% intervals."
        headings={{ label: 'Against', share: 'Score' }}
        rows={against.map((rival, place) => ({
          label: `${place + 1}. ${rival.name}`,
          share: rival.score,
        }))}
      />
    </div>
  );
}

/** The single values of a bot and of its parts. */
function settingsIn(design: object): [string, Setting][] {
  return Object.entries(design).flatMap(([name, value]: [string, Setting | object]) =>
    typeof value === 'object' ? settingsIn(value) : [[name, value] as [string, Setting]],
  );
}
