const ZERO = '0'.charCodeAt(0);

/** The place in its roster of an id such as `home-12`. Comparing texts costs as much as a tick. */
export function rosterIndexOf(id: string): number {
  let place = 0;
  for (let at = 'home-'.length; at < id.length; at++) place = place * 10 + id.charCodeAt(at) - ZERO;
  return place;
}
