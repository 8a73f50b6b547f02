// A user's program. It is compiled and run beside an installed package, with no types but its own.
import { createScrimmageClient, followRun, unwrap, type Schemas } from 'scrimmage/client';
import { playMatch, setUpMatch, verifyReplay, type MatchInput, type Side } from 'scrimmage/engine';

const input: MatchInput = {
  seed: 'installed',
  game: { battleBots: { home: { tactic: 'CHARGE' }, away: { random: true } } },
};

export async function playHereAndThere(baseUrl: string) {
  const client = createScrimmageClient({ baseUrl });
  let match: Schemas['Match'] = await unwrap(client.POST('/v1/matches', { body: input }));
  for await (const update of followRun(client, 'matches', match.id)) match = update;
  const replay = playMatch(await setUpMatch(input));
  const winner: Side | null = replay.result.winner;
  return {
    there: { winner: match.result?.winner, logHash: match.result?.logHash },
    fromMatch: { winner, logHash: playMatch(match).result.logHash },
    fromInput: { winner, logHash: replay.result.logHash },
    verified: verifyReplay(replay).verified,
  };
}

/** Never called. It stops compiling if the types decay to `any`. */
export async function mistakes(client: ReturnType<typeof createScrimmageClient>) {
  // @ts-expect-error There is no such route.
  await client.GET('/v1/duels');
  // @ts-expect-error There is no such game.
  const setup = await setUpMatch({ game: { chess: {} } });
  // @ts-expect-error A result has no such field.
  return playMatch(setup).result.loser;
}
