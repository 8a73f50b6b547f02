import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';
import { PlaybookBadge } from '../../components/playbook-name.js';
import { SideColors } from '../../components/side-colors.js';
import { SideName } from '../../components/side-name.js';
import { count } from '../../format.js';

export function Versus({ home, away }: Record<'home' | 'away', Schemas['MatchSide']>): VNode {
  return (
    <SideColors of={{ home, away }}>
      <SideName side="HOME">{home.name}</SideName>
      <PlaybookBadge of={home} /> v <SideName side="AWAY">{away.name}</SideName>
      <PlaybookBadge of={away} />
    </SideColors>
  );
}

export function matchOutcome(
  { winner, reason, homeScore, awayScore }: Schemas['MatchResult'],
  { home, away }: Schemas['Match'],
): VNode {
  const [own, other] = winner === 'AWAY' ? [awayScore, homeScore] : [homeScore, awayScore];
  const score = <span class="number">{`${count(own)}–${count(other)}`}</span>;
  const isForfeit = reason === 'FORFEIT';
  if (!winner) return <>Drawn, {isForfeit ? 'as both programs failed' : score}</>;
  // A bot can win with no more health left than its rival, and "won, 0–0" would only puzzle.
  return (
    <SideColors of={{ home, away }}>
      <SideName side={winner}>{(winner === 'HOME' ? home : away).name}</SideName> won
      {isForfeit ? ' by forfeit' : own > other && <>, {score}</>}
    </SideColors>
  );
}
