import type { VNode } from 'preact';
import { api, unwrap } from '../../api/api.js';
import { gameInput, type Rules } from '../../api/sides.js';
import { useDraft } from '../../components/draft.js';
import { NumberField } from '../../components/fields.js';
import { Form } from '../../components/form.js';
import { useOnward } from '../../components/navigation.js';
import { RulesEditor, rulesOnOffer } from '../../components/rules-editor.js';
import type { Scope } from '../../games/game-entry.js';
import { entryOf, OWN_GAMES } from '../../games/games.js';
import { EntrantChecklist, useCandidates } from '../../workshop/entrant-checklist.js';
import { WorkshopPage } from '../../workshop/game-page.js';
import { PlaybookField } from '../../workshop/playbook-choice.js';
import type { Workshop } from '../../workshop/workshop.js';
import { SeedField } from '../seed-field.js';
import {
  NO_SWEEP,
  readSweep,
  SweepFields,
  sweepTargets,
  type SweepDraft,
} from '../sweep-fields.js';
import { ArenaFields, type ArenaDraft } from './arena-fields.js';
import { GoalChoice, type Goal } from './goal-choice.js';
import { PriceFields, readPrices, type PricesDraft } from './prices/price-fields.js';

interface SearchDraft {
  goal: Goal;
  ids: string[];
  scope: Scope;
  arena: ArenaDraft;
  prices: PricesDraft;
  playbook?: string;
  top?: number;
  trials?: number;
  seed: string;
  rules: Rules;
  sweep: SweepDraft;
}

export function NewSearchPage(): VNode {
  return (
    <WorkshopPage
      title="New search"
      lead="What is best? Let the builds play each other to find out."
      games={OWN_GAMES.filter((game) => entryOf(game).study)}
      GameForm={SearchForm}
    />
  );
}

function SearchForm({ workshop }: { workshop: Workshop }): VNode {
  const { game, catalogue, kit } = workshop;
  const { ScopeFields, firstScope = {}, scopeRules = [] } = entryOf(game).study!;
  const goOn = useOnward();
  const { draft, bind } = useDraft<SearchDraft>(game, () => ({
    goal: 'field',
    ids: [],
    scope: firstScope,
    arena: { randomCount: 0 },
    prices: { moreBudgets: '' },
    seed: '',
    rules: {},
    sweep: NO_SWEEP,
  }));
  const { goal, ids, scope, arena, top, trials, seed, rules } = draft;
  const path = `game.${game}`;
  const candidates = useCandidates(game);
  const { entrantsOf, hasProgram } = candidates;
  const isArena = goal === 'megaBot';
  const isPricing = goal === 'prices';
  const hasEntrants = isArena || goal === 'opponents';
  const offered = rulesOnOffer(catalogue, hasEntrants && hasProgram(ids), rules);
  const targets = sweepTargets(workshop, 'searches', offered);
  // A MegaBot proves its values only if it plays as its rivals do.
  const rival = isArena ? candidates.saved.value?.find(({ id }) => id === ids[0]) : undefined;
  const playbook = draft.playbook ?? rival?.playbook ?? entryOf(game).playbook;

  const start = async (): Promise<void> => {
    const { sweep, rules: sweptRules } = readSweep(isPricing ? NO_SWEEP : draft.sweep, targets);
    const question = {
      ...scope,
      playbook,
      rules: { ...rules, ...scope.rules, ...sweptRules },
      ...(goal === 'opponents' && { opponents: entrantsOf(ids, playbook) }),
      ...(isArena && {
        arena: { bots: entrantsOf(ids, playbook, arena.randomCount), duels: arena.duels },
      }),
    };
    const effort = isArena ? {} : { top: isPricing ? undefined : top, trials };
    const body = {
      ...effort,
      ...(goal === 'equilibrium' && { goal: 'EQUILIBRIUM' as const }),
      ...(isPricing && readPrices(draft.prices, question.rules[workshop.editor.costRule!])),
      seed: seed || null,
      sweep,
      game: gameInput(game, question),
    };
    const { id } = await unwrap(api.POST('/v1/searches', { body }));
    goOn(`/searches/${id}`);
  };

  return (
    <Form onSubmit={start} submitLabel="Start">
      <GoalChoice game={game} {...bind('goal')} />
      {hasEntrants && (
        <EntrantChecklist
          key={goal}
          candidates={candidates}
          path={`${path}.${isArena ? 'arena.bots' : 'opponents'}`}
          label={isArena ? 'Bots in the arena' : 'Opponents'}
          {...bind('ids')}
        />
      )}
      {ScopeFields && (
        <section class="card stack" aria-label="Teams">
          <h2>Teams</h2>
          <ScopeFields path={path} kit={kit} isPricing={isPricing} {...bind('scope')} />
        </section>
      )}
      {isPricing && <PriceFields {...bind('prices')} />}
      <div class="card fields">
        {isArena ? (
          <ArenaFields path={`${path}.arena`} {...bind('arena')} />
        ) : (
          <>
            {!isPricing && (
              <NumberField
                path="top"
                label="Builds to rank"
                min={1}
                placeholder={5}
                {...bind('top')}
              />
            )}
            <NumberField
              path="trials"
              label="Matches"
              hint="About how many to play. Left empty, enough for a good answer."
              min={1}
              {...bind('trials')}
            />
          </>
        )}
        <PlaybookField
          {...{ game, path, ...bind('playbook') }}
          note={hasEntrants ? `A saved ${entryOf(game).entrant} keeps its own.` : ''}
          value={playbook}
        />
        <SeedField {...bind('seed')} />
      </div>
      <RulesEditor
        path={`${path}.rules`}
        rules={offered.filter(({ name }) => !scopeRules.includes(name))}
        {...bind('rules')}
      />
      {!isPricing && <SweepFields targets={targets} {...bind('sweep')} />}
    </Form>
  );
}
