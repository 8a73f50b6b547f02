import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { api, unwrap } from '../../api/api.js';
import type { Workshop } from '../../build/editing/workshop.js';
import { EntrantChecklist } from '../../components/entrant-checklist.js';
import { NumberField } from '../../components/fields.js';
import { Form } from '../../components/form.js';
import { RulesEditor, type Rules } from '../../components/rules-editor.js';
import { GAME_STUDIES } from '../../games/studies.js';
import { NewStudyPage, SeedField } from '../new-study-page.js';
import { NO_SWEEP, readSweep, SweepFields, sweepTargets } from '../sweep-fields.js';
import { ArenaFields, arenaOf, type ArenaDraft } from './arena-fields.js';
import { GoalChoice, type Goal } from './goal-choice.js';

export function NewSearchPage(): VNode {
  return (
    <NewStudyPage
      title="New search"
      lead="What is best? Let the builds play each other to find out."
      StudyForm={SearchForm}
    />
  );
}

function SearchForm({ workshop }: { workshop: Workshop }): VNode {
  const { game, catalogue, kit } = workshop;
  const { ScopeFields, firstScope = {}, scopeRules = [] } = GAME_STUDIES[game];
  const { route } = useLocation();
  const [goal, setGoal] = useState<Goal>('field');
  const [ids, setIds] = useState<string[]>([]);
  const [scope, setScope] = useState(firstScope);
  const [arena, setArena] = useState<ArenaDraft>({ randomBots: '0' });
  const [top, setTop] = useState<number>();
  const [trials, setTrials] = useState<number>();
  const [seed, setSeed] = useState('');
  const [rules, setRules] = useState<Rules>({});
  const [draft, setDraft] = useState(NO_SWEEP);
  const path = `game.${game}`;
  const targets = sweepTargets(workshop, 'searches');
  const isArena = goal === 'megaBot';

  const start = async (): Promise<void> => {
    const { sweep, rules: sweptRules } = readSweep(draft, targets);
    const chosen = ids.map((id) => ({ id }));
    const question = {
      ...scope,
      rules: { ...rules, ...scope.rules, ...sweptRules },
      ...(goal === 'opponents' && { opponents: chosen }),
      ...(isArena && { arena: arenaOf(arena, chosen) }),
    };
    const effort = isArena ? {} : { top, trials };
    const body = { ...effort, seed: seed || null, sweep, game: { [game]: question } };
    const { id } = await unwrap(api.POST('/v1/searches', { body }));
    route(`/searches/${id}`);
  };

  return (
    <Form onSubmit={start} submitLabel="Start">
      <GoalChoice game={game} value={goal} onChange={setGoal} />
      {goal !== 'field' && (
        <EntrantChecklist
          key={goal}
          game={game}
          path={`${path}.${isArena ? 'arena.bots' : 'opponents'}`}
          label={isArena ? 'Bots in the arena' : 'Opponents'}
          value={ids}
          onChange={setIds}
        />
      )}
      {ScopeFields && (
        <section class="card stack" aria-label="Teams">
          <h2>Teams</h2>
          <ScopeFields path={path} kit={kit} value={scope} onChange={setScope} />
        </section>
      )}
      <div class="card fields">
        {isArena ? (
          <ArenaFields path={`${path}.arena`} value={arena} onChange={setArena} />
        ) : (
          <>
            <NumberField
              path="top"
              label="Builds to rank"
              min={1}
              placeholder={5}
              value={top}
              onChange={setTop}
            />
            <NumberField
              path="trials"
              label="Matches"
              hint="About how many to play. Left empty, enough for a good answer."
              min={1}
              value={trials}
              onChange={setTrials}
            />
          </>
        )}
        <SeedField value={seed} onChange={setSeed} />
      </div>
      <RulesEditor
        path={`${path}.rules`}
        rules={catalogue.rules.filter(({ name }) => !scopeRules.includes(name))}
        value={rules}
        onChange={setRules}
      />
      <SweepFields targets={targets} value={draft} onChange={setDraft} />
    </Form>
  );
}
