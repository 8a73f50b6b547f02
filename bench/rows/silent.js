import { battlePlayer } from '../peers/boardgame-rpg.js';
import { AWAY, BATTLE, HOME, specOf, trialPlayer } from '../support/match-ups.js';
import { rateOf } from '../support/timing.js';

const ALLOWED_STANDARD_ERRORS = 4;

export async function measure(report, servers) {
  const playTrial = trialPlayer(await specOf(await servers.onSqlite(), BATTLE));
  const ours = play((trial) => playTrial(trial).outcome.winner === 'HOME', 2);
  const theirs = play(battlePlayer(HOME, AWAY), 4);

  const standardError = Math.sqrt((ours.winRate * (1 - ours.winRate)) / theirs.battles);
  if (Math.abs(theirs.winRate - ours.winRate) > ALLOWED_STANDARD_ERRORS * standardError) {
    throw new Error(`The peer plays other rules: it wins ${theirs.winRate}, not ${ours.winRate}.`);
  }
  report.addRatio({
    work: 'Silent RPG battles on one thread',
    ours: ours.rate,
    beside: 'boardgame.io',
    theirs: theirs.rate,
    unit: '/s',
    atLeast: 4000,
  });
}

function play(homeWins, seconds) {
  let battles = 0;
  let wins = 0;
  const rate = rateOf((trial) => {
    battles++;
    if (homeWins(trial)) wins++;
  }, seconds);
  return { rate, battles, winRate: wins / battles };
}
