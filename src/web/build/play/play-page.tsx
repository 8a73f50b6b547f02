import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useEffect } from 'preact/hooks';
import { checkSide, drawSide, startMatch, type SideInput } from '../../api/sides.js';
import { Form } from '../../components/form.js';
import { useOnward } from '../../components/navigation.js';
import { WorkshopPage } from '../../workshop/game-page.js';
import { SidePicker } from '../../workshop/side-picker.js';
import { useSavedEntrants, type Workshop } from '../../workshop/workshop.js';
import { MatchSettings } from './match-settings.js';
import { usePlan, useSettledRules } from './plan.js';
import { ShownEnemy, Surprise } from './shown-enemy.js';
import './play.css';

export function PlayPage(): VNode {
  return (
    <WorkshopPage
      title="Play"
      lead="Build or pick two sides, and press Start."
      GameForm={PlayForm}
    />
  );
}

function PlayForm({ workshop }: { workshop: Workshop }): VNode {
  const { game, editor } = workshop;
  const { query, route } = useLocation();
  const goOn = useOnward();
  const saved = useSavedEntrants(game);
  const { draft: plan, revise } = usePlan(game);
  const { home, away, rules, seed, enemySeed } = plan;
  const { settled, hold, release } = useSettledRules(rules);
  const paths = { home: `game.${game}.home`, away: `game.${game}.away` };

  const pick = (key: 'home' | 'away', side: SideInput): void => {
    revise({ [key]: side });
    const { fitRules } = editor;
    if (!side.id || !fitRules) return;
    checkSide(game, side, {}).then(
      (appraisal) =>
        revise((now) => (now[key] === side ? { rules: fitRules(appraisal, now.rules) } : {})),
      // The picker asks the same, and shows what went wrong.
      () => undefined,
    );
  };

  // A saved entrant's Play link names it. Once picked, it must not undo a later choice.
  useEffect(() => {
    if (!query.home || !editor.store) return;
    pick('home', { id: query.home });
    route(`/play?game=${game}`, true);
  }, [query.home]);

  const start = async (): Promise<void> => {
    release();
    const enemy = away.random && enemySeed ? await drawSide(game, rules, enemySeed) : away;
    goOn(await startMatch(game, { home, away: enemy, rules }, seed || undefined));
  };

  return (
    <Form onSubmit={start} submitLabel="Start">
      <div class="columns play-sides">
        <SidePicker
          {...{ workshop, saved }}
          rules={settled}
          side="HOME"
          path={paths.home}
          value={home}
          onChange={(side) => pick('home', side)}
          whenRandom={<Surprise path={paths.home} />}
        />
        <div class="stack">
          <SidePicker
            {...{ workshop, saved }}
            rules={settled}
            side="AWAY"
            path={paths.away}
            value={away}
            onChange={(side) => pick('away', side)}
            whenRandom={
              <ShownEnemy
                workshop={workshop}
                rules={settled}
                path={paths.away}
                seed={enemySeed}
                onSeedChange={(changed) => revise({ enemySeed: changed })}
              />
            }
          />
          <MatchSettings
            workshop={workshop}
            plan={plan}
            onRulesChange={(changed) => {
              hold();
              revise({ rules: changed });
            }}
            onSeedChange={(changed) => revise({ seed: changed })}
          />
        </div>
      </div>
    </Form>
  );
}
