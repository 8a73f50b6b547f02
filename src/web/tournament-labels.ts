import type { Schemas } from './api/api.js';

type Tournament = Schemas['Tournament'];

export const FORMATS: Record<Schemas['TournamentFormat'], string> = {
  SINGLE_ELIMINATION: 'Knockout',
  ROUND_ROBIN: 'Round robin',
};

const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];

export function tournamentTitle({ name }: Tournament, gameTitle: string): string {
  return name ?? `${gameTitle} tournament`;
}

export function roundName({ bracket, totalRounds }: Tournament, round: number): string {
  return (bracket ? LAST_ROUNDS[totalRounds - round] : undefined) ?? `Round ${round}`;
}
