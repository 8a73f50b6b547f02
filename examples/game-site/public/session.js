// The one thing that the page asks of its own backend. All else goes straight to Scrimmage.
import { createScrimmageClient } from 'scrimmage/client';

/** Null for a visitor whom the site does not know, and who has given no name. */
async function requestToken(name) {
  const response = await fetch('/token', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ name }),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message);
  return answer;
}

/** A REST client and a GraphQL function that act as the visitor, or null. */
export async function openSession(name) {
  let grant = await requestToken(name);
  if (!grant) return null;
  const { baseUrl, joinCode } = grant;

  function send(request) {
    request.headers.set('Authorization', `Bearer ${grant.token}`);
    return fetch(request);
  }

  /** A token lasts an hour, and the cookie gets the next one. */
  async function sendOrRenew(request) {
    const response = await send(request.clone());
    if (response.status !== 401) return response;
    const renewed = await requestToken();
    if (!renewed) throw new Error('You have been signed out. Reload the page to start again.');
    grant = renewed;
    return send(request);
  }

  async function graphql(query, variables) {
    const request = new Request(`${baseUrl}/graphql`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = await (await sendOrRenew(request)).json();
    if (errors) throw new Error(errors[0].message);
    return data;
  }

  return { client: createScrimmageClient({ baseUrl, fetch: sendOrRenew }), graphql, joinCode };
}
