import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso';

/** Goes on to another page once a request is answered, unless the user has left meanwhile. */
export function useOnward(): (address: string, replace?: boolean) => void {
  const { route } = useLocation();
  const hasLeft = useRef(false);
  useLayoutEffect(() => () => void (hasLeft.current = true), []);
  return (address, replace) => {
    if (!hasLeft.current) route(address, replace);
  };
}
