import type { Page } from 'playwright-core';
import { useVisitor } from '../support/browser.js';
import {
  alertOf,
  button,
  faultAt,
  field,
  recruit,
  region,
  useSavedSides,
} from '../support/building.js';
import { useSharedServer } from '../support/shared-server.js';

const server = useSharedServer();
const visitor = useVisitor(server);
const { saveParty } = useSavedSides(server.api);

beforeEach(() => visitor.expectRefusals(400));

/** Presses Start, and gives the message of the API's first fault. */
async function refusal(page: Page): Promise<string> {
  const answer = page.waitForResponse(/\/v1\/(matches|tournaments|experiments|searches)$/);
  await button(page, 'Start').click();
  return (await (await answer).json()).errors[0].message;
}

describe('a refusal', () => {
  test('of a tournament names the teams, and goes once it may be mended', async () => {
    await saveParty('Owls', 'MAGE');
    await saveParty('Rats', 'FIGHTER');
    const page = await visitor.open('/tournaments/new?game=rpg');
    await field(page, 'Owls').check();
    await field(page, 'Rats').check();

    expect(await refusal(page)).toMatch(/entrants\[0\].* 200 .* 100\..*rules\.exactGold/);
    expect(await faultAt(field(page, 'Rats'))).toBe(
      'Cannot play away to “Owls”. The home team costs 200 gold and the away team 100. ' +
        'Make them cost the same, or turn off “Exact gold”.',
    );
    await page.getByText('Rules: the defaults').click();
    await field(page, 'Exact gold').uncheck();
    await page.locator('.fault').waitFor({ state: 'detached' });

    await field(page, 'Gold').fill('0');
    await field(page, 'Matches per pairing').fill('101');
    await refusal(page);
    await faultAt(field(page, 'Gold'));
    await field(page, 'Gold').fill('200');
    await page.locator('.fault').nth(1).waitFor({ state: 'detached' });
    expect(await faultAt(field(page, 'Matches per pairing'))).toContain('1 to 100');
  });

  test("of an experiment uses the form's labels", async () => {
    await saveParty('Owls', 'MAGE');
    const page = await visitor.open('/experiments/new?game=rpg');
    await field(page, 'Matches').fill('3');
    expect(await refusal(page)).toContain('set swapSides to false');
    expect(await faultAt(field(page, 'Matches'))).toContain('Or turn off “Play from both sides”.');

    await field(page, 'Matches').fill('4');
    await field(page, 'Home team').selectOption('Owls');
    await field(page, 'What to vary').selectOption('Gold');
    await field(page, 'Values').fill('200, 100');
    expect(await refusal(page)).toMatch(/^game\.rpg\.home: The team costs 200/);
    expect(await faultAt(field(page, 'Values'))).toBe(
      '2nd value: Owls: The team costs 200 gold, but “Gold” is 100. Spend 100 less, or raise “Gold”.',
    );

    await field(page, 'What to vary').selectOption('Formation');
    await field(page, 'Values').fill('1');
    expect(await refusal(page)).toBe('game.rpg.rules.formation: Must be true or false.');
    expect(await faultAt(field(page, 'Values'))).toContain(
      '1st value: Formation: Must be on or off.',
    );
  });

  test('of a search knows a box that is worded the other way round', async () => {
    await saveParty('Owls', 'MAGE');
    await saveParty('Rats', 'FIGHTER');
    const page = await visitor.open('/searches/new?game=rpg');
    await field(page, 'Matches').fill('200');
    await field(page, 'Builds to rank').fill('20');
    expect(await refusal(page)).toContain('Raise trials, or lower top.');
    expect(await faultAt(field(page, 'Matches'))).toContain(
      'Raise “Matches”, or lower “Builds to rank”.',
    );

    await page.getByLabel('The best counter').check();
    await field(page, 'Owls').check();
    expect(await refusal(page)).toContain('set rules.exactGold to false');
    expect(await faultAt(field(page, 'Owls'))).toContain('or turn on “Allow unspent gold”.');

    await field(page, 'Gold').fill('');
    await field(page, 'Rats').check();
    expect(await refusal(page)).toContain('200 gold and the away team 100');
    expect(await faultAt(field(page, 'Rats'))).toContain(
      "Cannot play away to the search's builds.",
    );
  });

  test('of a side says nothing of requests, and goes with its cause', async () => {
    const page = await visitor.open('/teams/new?game=captureTheFlag');
    await field(page, 'Players').fill('3');
    await page.getByText('this one has 3. Turn on “Drill” to play with fewer.').waitFor();
    await field(page, 'Players').fill('');
    await page.getByText('Say how many players it has.').waitFor();

    await visitor.open('/play?game=rpg');
    const home = region(page, 'Home');
    await field(home, 'Name').fill('Nobody');
    await button(home, 'Save this team').click();
    expect(await alertOf(home)).toBe('Members: Must be a list of 1 to 100 members.');
    await recruit(home, 'Fighter');
    await home.getByRole('alert').waitFor({ state: 'detached' });
  });
});
