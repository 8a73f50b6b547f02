import { keyOf, type Build, type BuildSpace } from '../../../engine/build-space.js';
import type { Game, Named } from '../../../engine/game.js';
import type { Random } from '../../../engine/random.js';
import { silentPlayer } from '../../../engine/runner.js';
import { findGame } from '../../../games/registry.js';
import { spaceOf, unnamed, type SearchSpec } from '../search-spec.js';
import type { Mix } from '../search-tally.js';

interface Team {
  build: Build;
  lineup: Named;
  /** Its points against each rival that it has met. */
  met: Map<Team, { seeds: number; points: number }>;
}

/** Plays teams against each other within one trial, and never pays for the same seeds twice. */
export class Sparring {
  matches = 0;
  private ticks = 0;
  private readonly game: Game;
  private readonly space: BuildSpace;
  private readonly byKey = new Map<string, Team>();
  private readonly byBuild = new Map<Build, Team>();

  constructor(
    private readonly spec: SearchSpec,
    private readonly random: Random,
    private readonly maxTicks: number,
  ) {
    this.game = findGame(spec.game)!;
    this.space = spaceOf(spec);
  }

  /** From then on a pair gets one seed, so that endless battles cannot hold a thread for long. */
  get isSpent(): boolean {
    return this.ticks > this.maxTicks;
  }

  /** Each of these once. Equal builds come back as the same array, whichever call named them. */
  distinct(builds: readonly Build[]): Build[] {
    return [...new Set(builds.map((build) => this.teamOf(build).build))];
  }

  /** Over at least so many seeds, each played from both sides. */
  score(build: Build, rivalBuild: Build, seeds: number): number {
    const [team, rival] = [this.teamOf(build), this.teamOf(rivalBuild)];
    if (team === rival) return 0.5;
    let { seeds: played, points } = team.met.get(rival) ?? { seeds: 0, points: 0 };
    const isOwed = (): boolean => played < (this.isSpent ? 1 : seeds);
    if (isOwed()) {
      const [atHome, away] = [this.homeScorer(team, rival), this.homeScorer(rival, team)];
      for (; isOwed(); played++) points += (atHome() + 1 - away()) / 2;
      team.met.set(rival, { seeds: played, points });
      rival.met.set(team, { seeds: played, points: played - points });
    }
    return points / played;
  }

  /** The seeds are shared out as the mix is. */
  against(build: Build, mix: Mix, seeds: number): number {
    return mix.reduce(
      (sum, { build: rival, share }) =>
        sum + share * this.score(build, rival, Math.ceil(share * seeds)),
      0,
    );
  }

  /** For a team that was chosen by its scores, and so was probably lucky in them. */
  forget(build: Build): void {
    const team = this.teamOf(build);
    for (const rival of team.met.keys()) rival.met.delete(team);
    team.met.clear();
  }

  private homeScorer(home: Team, away: Team): () => number {
    const config = { home: home.lineup, away: away.lineup, rules: this.spec.rules };
    const play = silentPlayer(this.game, config);
    return () => {
      const { outcome, ticks } = play(this.random);
      this.matches++;
      this.ticks += ticks;
      return outcome.winner === null ? 0.5 : Number(outcome.winner === 'HOME');
    };
  }

  private teamOf(build: Build): Team {
    let team = this.byBuild.get(build);
    if (team) return team;
    const key = keyOf(build);
    team = this.byKey.get(key) ?? {
      build,
      lineup: unnamed(this.space.lineupOf(build)),
      met: new Map(),
    };
    this.byKey.set(key, team);
    this.byBuild.set(build, team);
    return team;
  }
}
