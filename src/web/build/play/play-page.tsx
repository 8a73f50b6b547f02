import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useEffect } from 'preact/hooks';
import { startMatch, type Rules } from '../../api/sides.js';
import { withinVisit } from '../../components/draft.js';
import { Form } from '../../components/form.js';
import { useOnward } from '../../components/navigation.js';
import { WorkshopPage } from '../../workshop/game-page.js';
import { withPlaybook } from '../../workshop/playbook-choice.js';
import { programIdOf } from '../../workshop/program-choice.js';
import { drawAgainst } from '../../workshop/side-check.js';
import { PickedColors, SidePicker } from '../../workshop/side-picker.js';
import { useSavedEntrants, type Workshop } from '../../workshop/workshop.js';
import { MatchSettings, UnusualSettings } from './match-settings.js';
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
  const { plan, revise, setRules, bringHome } = usePlan(workshop);
  const { home, away, rules, seed, enemySeed } = plan;
  const { settled, hold, release } = useSettledRules(rules);
  const paths = { home: `game.${game}.home`, away: `game.${game}.away` };

  const settings = {
    workshop,
    plan,
    hasProgram: [home, away].some((side) => programIdOf(side, saved.value)),
    onRulesChange(changed: Rules): void {
      hold();
      setRules(changed);
    },
    onSeedChange: (changed: string): void => revise({ seed: changed }),
  };

  // A saved entrant's Play link names it. Once picked, it must not undo a later choice.
  useEffect(() => {
    if (!query.home || !editor.store) return;
    bringHome(query.home);
    withinVisit(() => route(`/play?game=${game}`, true));
  }, [query.home]);

  const start = async (): Promise<void> => {
    release();
    const shown = { opponent: home, rules, seed: enemySeed };
    const enemy = away.random && enemySeed ? (await drawAgainst(workshop, shown)).value : away;
    const { programId, playbook } = away;
    const sides = {
      home: withPlaybook(game, home),
      away: withPlaybook(game, { ...enemy, programId, playbook }),
    };
    goOn(await startMatch(game, { ...sides, rules }, seed || undefined));
  };

  return (
    <Form onSubmit={start} submitLabel="Start" actions={<UnusualSettings {...settings} />}>
      <div class="columns play-sides">
        <PickedColors {...{ saved, home, away }}>
          <SidePicker
            {...{ workshop, saved }}
            rules={settled}
            onRulesChange={setRules}
            side="HOME"
            opponent={away}
            path={paths.home}
            value={home}
            onChange={(side) => revise({ home: side })}
            whenRandom={<Surprise path={paths.home} />}
          />
          <div class="stack">
            <SidePicker
              {...{ workshop, saved }}
              rules={settled}
              onRulesChange={setRules}
              side="AWAY"
              opponent={home}
              path={paths.away}
              value={away}
              onChange={(side) => revise({ away: side })}
              whenRandom={
                <ShownEnemy
                  workshop={workshop}
                  rules={settled}
                  path={paths.away}
                  opponent={home}
                  seed={enemySeed}
                  onSeedChange={(changed) => revise({ enemySeed: changed })}
                />
              }
            />
            <MatchSettings {...settings} />
          </div>
        </PickedColors>
      </div>
    </Form>
  );
}
