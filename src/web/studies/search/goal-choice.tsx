import type { VNode } from 'preact';
import type { GameId } from '../../api/catalogue.js';
import { entryOf } from '../../games/games.js';
import './goal-choice.css';

export type Goal = 'field' | 'equilibrium' | 'opponents' | 'megaBot' | 'prices';

interface GoalChoiceProps {
  game: GameId;
  value: Goal;
  onChange: (goal: Goal) => void;
}

export function GoalChoice({ game, value, onChange }: GoalChoiceProps): VNode {
  const { entrant, study } = entryOf(game);
  const { builds, hasMegaBot, hasPrices } = study!;
  const choice = (goal: Goal, title: string, hint: string): VNode => (
    <label class="card">
      <input type="radio" name="goal" checked={goal === value} onChange={() => onChange(goal)} />
      <strong>{title}</strong>
      <span class="muted">{hint}</span>
    </label>
  );
  return (
    <fieldset class="goals" aria-label="What to find">
      {choice('field', `The best ${entrant} of all`, builds)}
      {choice(
        'equilibrium',
        'The equilibrium',
        `What is best against good opponents: the mix that no ${entrant} beats on average.`,
      )}
      {choice(
        'opponents',
        'The best counter',
        `The ${entrant} that does best against those you choose.`,
      )}
      {hasPrices &&
        choice(
          'prices',
          'Fair prices',
          'What each class should cost, so that each has a place in a good team.',
        )}
      {hasMegaBot &&
        choice(
          'megaBot',
          'The BattleMegaBot',
          'The bots you choose all fight, and their best values are mixed into one.',
        )}
    </fieldset>
  );
}
