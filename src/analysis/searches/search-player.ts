import type { Build } from '../../engine/build-space.js';
import type { Named } from '../../engine/game.js';
import { deriveSeed, SeededRandom, type Random } from '../../engine/random.js';
import { playSilently } from '../../engine/runner.js';
import { addSample, noSamples } from '../../engine/statistics/estimate.js';
import { findGame } from '../../games/registry.js';
import { hasProgram, type ProgramTrials } from '../studies/program-trials.js';
import type { Series } from '../studies/study.js';
import { playPriceTrial } from './prices/price-player.js';
import { mergePrices } from './prices/price-tally.js';
import { fieldSizeOf, spaceOf, unnamed, type Player, type SearchSpec } from './search-spec.js';
import {
  addPoints,
  noteWin,
  traitKey,
  type Mix,
  type Pairing,
  type SearchTally,
  type SearchTask,
} from './search-tally.js';

/** Up to this size, a space is quicker to list than to draw from. */
const MAX_LISTED_FIELD = 5000;
/** Steps of this length round a circle cover it evenly, however few they are. */
const GOLDEN_STEP = 0.6180339887498949;

export function player(
  spec: SearchSpec,
  programs?: ProgramTrials,
): (series: Series<SearchTask>, tally: SearchTally) => void {
  const game = findGame(spec.game)!;
  const space = spaceOf(spec);
  const fieldSize = fieldSizeOf(spec);
  const given = spec.given.map(({ squad }) => unnamed(squad));
  const lineups = new Map<Build, Named>();

  function lineup(one: Player): Named {
    if (typeof one === 'number') return given[one]!;
    if (lineups.size > MAX_LISTED_FIELD) lineups.clear();
    if (!lineups.has(one)) lineups.set(one, unnamed(space.lineupOf(one)));
    return lineups.get(one)!;
  }

  /** Any member of the field but the build itself: the one whose turn it is, or one by chance. */
  function opponentOf(build: Build, turn: number | Random): Player {
    if (typeof turn === 'number' || given.length > 0 || space.size <= MAX_LISTED_FIELD) {
      const place = typeof turn === 'number' ? turn % fieldSize : turn.below(fieldSize);
      if (given.length > 0) return place;
      const all = space.list();
      return isSame(all[place]!, build) ? all.at(-1)! : all[place]!;
    }
    for (;;) {
      const drawn = space.draw(turn);
      if (!isSame(drawn, build)) return drawn;
    }
  }

  /** The score of `one`: 1 for a win, a half for a draw. */
  function match(one: Named, other: Named, swapped: boolean, seed: string): number {
    const config = { home: swapped ? other : one, away: swapped ? one : other, rules: spec.rules };
    const { outcome } = hasProgram(config)
      ? programs!.play(game, config, seed)
      : playSilently(game, config, new SeededRandom(seed));
    const { winner } = outcome;
    return winner === null ? 0.5 : Number((winner === 'AWAY') === swapped);
  }

  function fromBothSides(build: Build, rival: Player, seed: string): number {
    const [one, other] = [lineup(build), lineup(rival)];
    return (match(one, other, false, seed) + match(one, other, true, seed)) / 2;
  }

  function againstField(build: Build, seed: string, turn: number | null): number {
    const dice = (): Random => new SeededRandom(deriveSeed(seed, 'opponent'));
    const opponent = spec.shares
      ? placeAt(spec.shares, dice().fraction())
      : opponentOf(build, turn ?? dice());
    return fromBothSides(build, opponent, seed);
  }

  function playPairing(
    { seed, players, single }: Pairing,
    trial: number,
    tally: SearchTally,
  ): void {
    const legs = single ? [trial % 2] : [0, 1];
    let total = 0;
    for (const leg of legs) {
      const score = match(
        lineup(players[0]),
        lineup(players[1]),
        leg === 1,
        deriveSeed(seed, trial),
      );
      if (score !== 0.5) noteWin(tally, 1 - score, 2 * trial + leg);
      total += score;
    }
    addSample(tally.score, total / legs.length);
  }

  function playTrial(task: SearchTask, trial: number, tally: SearchTally): void {
    const seed = deriveSeed(task.seed, trial);
    switch (task.kind) {
      case 'heat': {
        const { builds, rival, inTurn, alike } = task;
        const place = trial % builds.length;
        const turn = Math.floor(trial / builds.length);
        const build = builds[place]!;
        const ownSeed = alike ? deriveSeed(task.seed, turn) : seed;
        const score = rival
          ? fromBothSides(build, rivalAt(rival, task.seed, turn), ownSeed)
          : againstField(build, ownSeed, inTurn ? turn : null);
        addPoints(tally, place, score);
        break;
      }
      case 'scoring':
        addSample(tally.score, againstField(task.build, seed, task.inTurn ? trial : null));
        break;
      case 'pairing':
        playPairing(task, trial, tally);
        break;
      case 'appraising':
      case 'scouting':
        mergePrices(tally, playPriceTrial(spec, task, trial));
        break;
      case 'survey': {
        const build = space.draw(new SeededRandom(deriveSeed(seed, 'build')));
        const score = task.rival
          ? fromBothSides(build, rivalAt(task.rival, task.seed, trial), seed)
          : againstField(build, seed, null);
        addSample(tally.score, score);
        for (const trait of space.traitsOf(build))
          addSample((tally.traits[traitKey(trait)] ??= noSamples()), score);
      }
    }
  }

  return ({ task, from, count }, tally) => {
    for (let trial = from; trial < from + count; trial++) playTrial(task, trial, tally);
  };
}

/** A mix's members take turns in proportion to their shares, from a start that the seed decides. */
function rivalAt(rival: Build | Mix, seed: string, turn: number): Build {
  if (!isMix(rival)) return rival;
  const point = (new SeededRandom(seed).fraction() + turn * GOLDEN_STEP) % 1;
  const shares = rival.map(({ share }) => share);
  return rival[placeAt(shares, point)]!.build;
}

/** Which of the shares, laid end to end, holds a point from 0 to 1. */
function placeAt(shares: readonly number[], point: number): number {
  let place = 0;
  for (let end = shares[0]!; end <= point && place < shares.length - 1;) end += shares[++place]!;
  return place;
}

function isMix(rival: Build | Mix): rival is Mix {
  return typeof rival[0] === 'object';
}

function isSame(one: Build, other: Build): boolean {
  return one.every((value, place) => value === other[place]);
}
