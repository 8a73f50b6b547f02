import './goal-choice.css';
import type { VNode } from 'preact';
import { GAMES, type GameId } from '../../games/games.js';
import { GAME_STUDIES } from '../../games/studies.js';

export type Goal = 'field' | 'opponents' | 'megaBot';

interface GoalChoiceProps {
  game: GameId;
  value: Goal;
  onChange: (goal: Goal) => void;
}

export function GoalChoice({ game, value, onChange }: GoalChoiceProps): VNode {
  const { entrant } = GAMES[game];
  const { builds, hasMegaBot } = GAME_STUDIES[game];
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
        'opponents',
        'The best counter',
        `The ${entrant} that does best against those you choose.`,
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
