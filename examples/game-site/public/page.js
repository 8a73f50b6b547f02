import { followRunNews, unwrap } from 'scrimmage/client';
import { openSession } from './session.js';

const REDRAW_PAUSE_MILLISECONDS = 500;

const OWN_BOT = `query OwnBot {
  me {
    name
    bots(first: 1) { items { id name tactic chassis { health } weapon { damage range } } }
  }
}`;

const BOARD = `query Board($leagueId: ID!) {
  leagueStandings(id: $leagueId, first: 20) {
    items { rank displayName entryName rating { estimate } }
  }
  matches(status: COMPLETED, first: 10) {
    items { home { name owner { name } } away { name owner { name } } result { winner } }
  }
}`;

const element = (id) => document.getElementById(id);
const say = (text) => (element('notice').textContent = text);
const complain = (error) => say(error.message);

/** Visitors choose these names, so they are set as text and never as markup. */
function fillTable(id, rows) {
  element(id).replaceChildren();
  for (const cells of rows) {
    const row = element(id).insertRow();
    for (const text of cells) row.insertCell().textContent = text;
  }
}

/** One submission at a time, so that a double click makes nothing twice. */
function onSubmit(form, act) {
  let isBusy = false;
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    say('');
    await act(form.elements, event.submitter.value).catch(complain);
    isBusy = false;
  });
}

function winnerOf({ home, away, result }) {
  return { HOME: home.name, AWAY: away.name }[result.winner] ?? 'Nobody';
}

async function drawBoard({ graphql }, leagueId) {
  const { leagueStandings, matches } = await graphql(BOARD, { leagueId });
  const label = ({ name, owner }) => (owner ? `${name} (${owner.name})` : name);
  fillTable(
    'standings',
    leagueStandings.items.map(({ rank, displayName, entryName, rating }) => [
      rank,
      displayName,
      entryName,
      Math.round(rating.estimate),
    ]),
  );
  fillTable(
    'results',
    matches.items.map((match) => [label(match.home), label(match.away), winnerOf(match)]),
  );
}

/** Gives a function that asks for a redraw. However often it is called, they come one by one. */
function paced(draw) {
  let isWanted = false;
  let last = Promise.resolve();
  return () => {
    if (isWanted) return;
    isWanted = true;
    last = last.then(async () => {
      isWanted = false;
      await draw().catch(complain);
      await new Promise((resolve) => setTimeout(resolve, REDRAW_PAUSE_MILLISECONDS));
    });
  };
}

async function followResults(client, redraw) {
  try {
    for await (const { type } of followRunNews(client, { kind: 'match' })) {
      if (type !== 'CREATED') redraw();
    }
  } catch (error) {
    if (error.code !== 'UNAUTHENTICATED') throw error;
    // The feed ends with its token. Opening it again gets a new one.
    return followResults(client, redraw);
  }
}

function offerBot({ client }, leagueId, saved, redraw) {
  let id = saved?.id;
  if (saved) {
    const values = { botName: saved.name, tactic: saved.tactic, ...saved.chassis, ...saved.weapon };
    for (const [name, value] of Object.entries(values)) element('bot').elements[name].value = value;
  }

  onSubmit(element('bot'), async ({ botName, tactic, health, damage, range }, action) => {
    const body = {
      name: botName.value,
      tactic: tactic.value,
      chassis: { health: health.valueAsNumber },
      weapon: { damage: damage.valueAsNumber, range: range.valueAsNumber },
    };
    const bot = await unwrap(
      id
        ? client.PATCH('/v1/bots/{id}', { params: { path: { id } }, body })
        : client.POST('/v1/bots', { body }),
    );
    id = bot.id;

    if (action === 'practise') {
      const match = await unwrap(
        client.POST('/v1/matches', {
          params: { query: { wait: 30 } },
          body: { game: { battleBots: { home: { id }, away: { random: true, name: 'Stray' } } } },
        }),
      );
      say(
        match.result ? `${winnerOf(match)} won the practice.` : 'The practice has not ended yet.',
      );
    } else if (action === 'enter') {
      await unwrap(
        client.POST('/v1/leagues/{id}/entries', {
          params: { path: { id: leagueId } },
          body: { game: { battleBots: { entrant: { id } } } },
        }),
      );
      say(`${bot.name} is in the league.`);
      redraw();
    } else say(`Saved ${bot.name}, which costs ${bot.points} points.`);
  });
}

async function start(name) {
  const session = await openSession(name);
  element('welcome').hidden = session !== null;
  if (!session) return;
  const { client, graphql, joinCode } = session;
  const { leagueId } = await unwrap(client.POST('/v1/leagues/join', { body: { joinCode } }));
  const { me } = await graphql(OWN_BOT);
  const redraw = paced(() => drawBoard(session, leagueId));

  element('greeting').textContent = `${me.name}'s bot`;
  offerBot(session, leagueId, me.bots.items[0], redraw);
  element('game').hidden = false;
  followResults(client, redraw).catch(complain);
}

onSubmit(element('welcome'), ({ visitor }) => start(visitor.value));
start().catch(complain);
