// The limits leave room for a sensible program.
import { FUEL_RULES } from '../engine/programs/program.js';
import { deciding, inLanguage, play, SIGHT } from './programs.fixture.js';

const decisionFuel = FUEL_RULES.decisionFuel.default;

/** Through a slalom of walls, so that it visits most of the 40 × 20 cells. */
const PATH_SEARCH = {
  javascript: `
const isWall = (x, y) => x % 8 === 4 && (x % 16 === 4 ? y < 19 : y > 0);
function decide() {
  const open = [{ guess: 0, x: 0, y: 0 }];
  const costs = new Map([['0,0', 0]]);
  while (!costs.has('39,19')) {
    const { x, y } = open.sort((a, b) => a.guess - b.guess).shift();
    for (const [a, b] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
      const cost = costs.get(x + ',' + y) + 1;
      if (a < 0 || a > 39 || b < 0 || b > 19 || isWall(a, b)) continue;
      if (cost >= costs.get(a + ',' + b)) continue;
      costs.set(a + ',' + b, cost);
      open.push({ guess: cost + Math.hypot(39 - a, 19 - b), x: a, y: b });
    }
  }
  return costs.get('39,19');
}`,
  python: `
import heapq, math
def is_wall(x, y): return x % 8 == 4 and (y < 19 if x % 16 == 4 else y > 0)
def decide(sight):
    frontier, costs = [(0, 0, 0)], {(0, 0): 0}
    while (39, 19) not in costs:
        _, x, y = heapq.heappop(frontier)
        for a, b in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            cost = costs[x, y] + 1
            if 0 <= a < 40 and 0 <= b < 20 and not is_wall(a, b) and cost < costs.get((a, b), math.inf):
                costs[a, b] = cost
                heapq.heappush(frontier, (cost + math.hypot(39 - a, 19 - b), a, b))
    return costs[39, 19]`,
};

describe.each(['javascript', 'python'] as const)('in %s', (language) => {
  const either = (javascript: string, python: string) => inLanguage(language, javascript, python);

  test('a path search takes a fifth of a decision at most', () => {
    const { answers } = play(language, PATH_SEARCH[language], { decisionFuel: decisionFuel / 5 });

    expect(answers).toEqual([39 + 5 * 19]);
  });

  test('a function may call itself 800 deep', () => {
    const source = either(
      'const dive = (n) => (n ? dive(n - 1) + 1 : 0), decide = () => dive(800)',
      'def dive(n): return dive(n - 1) + 1 if n else 0\ndef decide(sight): return dive(800)',
    );

    expect(play(language, source).answers).toEqual([800]);
  });

  test('one decision may make more garbage than there is memory, also inside a built-in', () => {
    const source = deciding(
      language,
      either(
        'const churn = (n) => { const loop = { big: new ArrayBuffer(50000) }; loop.self = loop; return [n] };',
        'churn = lambda n: [n + len(bytearray(50000)) - 50000.0]',
      ),
      either(
        'return Array.from({ length: 1000 }, (_, n) => churn(n)).reduce((sum, [n]) => sum + n, 0);',
        'return sum(each[0] for each in tuple(map(churn, range(1000))))',
      ),
    );

    expect(play(language, source, { decisionFuel: 2 * decisionFuel }).answers).toEqual([499_500]);
  });

  test('the garbage of 12,000 ticks is collected', () => {
    const source = deciding(
      language,
      either('sight.big = new ArrayBuffer(8000)', 'sight["big"] = bytearray(8000)'),
      'sight["self"] = sight',
    );
    const { answers, failure } = play(language, source, { sights: Array(12_000).fill(SIGHT) });

    expect([failure, answers.length]).toEqual([null, 12_000]);
  });
});
