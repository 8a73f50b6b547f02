import type { VNode } from 'preact';
import { api, unwrap, type Schemas } from '../../api/api.js';
import { IntervalChart } from '../../charts/interval-chart.js';
import { Share } from '../../components/share.js';
import { counted, percent, setting, words } from '../../format.js';
import { describeRules } from '../question.js';
import { WatchButton } from '../watch-button.js';
import { settingsIn, twinsOf } from './bot-design.js';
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
  const twins = twinsOf(megaBot);
  // Against its own design, any lead is luck.
  const rivals = against.filter((bot) => !twins.includes(bot));
  const beaten = rivals.filter((rival) => rival.score.estimate > 0.5);
  const doubtful = beaten.filter((rival) => rival.score.low <= 0.5).length;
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
        <Outcome twin={twins[0]?.name} beaten={beaten.length} rivals={rivals.length} />
        <p>
          It scores <Share of={score} /> against the whole arena, whose best bot scored{' '}
          {percent(champion.score.estimate)} against the rest.{' '}
          {doubtful > 0 &&
            `Its lead over ${counted(doubtful, 'bot')} could be chance: more duels would tell. `}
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
          label: `${place + 1}. ${rival.name}${twins.includes(rival) ? ' (its twin)' : ''}`,
          share: rival.score,
        }))}
      />
    </div>
  );
}

interface OutcomeProps {
  /** The name of a bot that has the MegaBot's very values. */
  twin: string | undefined;
  beaten: number;
  /** How many bots differ from it. */
  rivals: number;
}

function Outcome({ twin, beaten, rivals }: OutcomeProps): VNode {
  const all = rivals === 2 ? 'both' : `all ${rivals}`;
  const howMany = beaten === rivals ? all : `${beaten} of the ${rivals}`;
  if (twin === undefined) {
    return (
      <>
        <h2>The MegaBot beat {howMany} bots</h2>
        <p>It mixes the values that did best.</p>
      </>
    );
  }
  return (
    <>
      <h2>
        The MegaBot is the same as <bdi>{twin}</bdi>
      </h2>
      <p>
        The mix that did best has exactly that bot's values, so it is nothing new.{' '}
        {rivals === 1 && `It ${beaten === 1 ? 'beat' : 'did not beat'} the other bot.`}
        {rivals > 1 && `It beat ${howMany} other bots.`}
      </p>
    </>
  );
}
