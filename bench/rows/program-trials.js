const TRIALS = 1000;

/** Each keeps what it saw, so that an instance that outlived its match would show. */
const PROGRAMS = {
  JavaScript: {
    language: 'javascript',
    source: `const seen = [];
function decide(sight) {
  seen.push(sight.gap);
  return { face: sight.enemy, drive: 1 };
}`,
  },
  Python: {
    language: 'python',
    source: `seen = []
def decide(sight):
    seen.append(sight["gap"])
    return {"face": sight["enemy"], "drive": 1}
`,
  },
};

export async function measure(report, servers) {
  for (const [title, program] of Object.entries(PROGRAMS)) {
    const theirs = await peakOf(await servers.onSqlite(), program, TRIALS);
    const ours = await peakOf(await servers.onSqlite(), program, 10 * TRIALS);
    const work = `Peak memory at 10× the trials, with a program in ${title}`;
    report.addRatio({ work, ours, beside: '1×', theirs, unit: ' MiB', atMost: 1.2 });
  }
}

/** Each on a new server, since a peak never falls. */
async function peakOf(server, program, trials) {
  const game = { battleBots: { home: { program }, away: {} } };
  const { result } = await server.complete('/v1/experiments', { seed: 'bench', trials, game });
  if (result.homeForfeits > 0)
    throw new Error(`The program forfeits: ${result.forfeits[0].cause}.`);
  return (await server.usage()).peakMebibytes;
}
