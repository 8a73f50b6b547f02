import { useLocation } from 'preact-iso';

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
