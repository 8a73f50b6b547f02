import { useLocation } from 'preact-iso';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Changes to the address's parameters. An empty one is dropped, and the others stay. */
type Changes = Record<string, string>;

interface Address {
  query: Record<string, string | undefined>;
  addressWith: (changes: Changes) => string;
  /** Adds nothing to the history. */
  amend: (changes: Changes) => void;
}

/** For choices that are kept in the address, so that a reload or the way back finds them. */
export function useAddress(): Address {
  const { path, query, route } = useLocation();
  const addressWith = (changes: Changes): string => {
    const kept = Object.entries({ ...query, ...changes }).filter(([, value]) => value !== '');
    return kept.length === 0 ? path : `${path}?${new URLSearchParams(kept).toString()}`;
  };
  return { query, addressWith, amend: (changes) => route(addressWith(changes), true) };
}

/** Goes on to another page once a request is answered, unless the user has left meanwhile. */
export function useOnward(): (address: string, replace?: boolean) => void {
  const { route } = useLocation();
  const hasLeft = useRef(false);
  useLayoutEffect(() => () => void (hasLeft.current = true), []);
  return (address, replace) => {
    if (!hasLeft.current) route(address, replace);
  };
}
