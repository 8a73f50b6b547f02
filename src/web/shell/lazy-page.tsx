import type { FunctionComponent } from 'preact';
import { useLoad } from '../api/hooks.js';
import { Loaded } from '../components/feedback.js';

/**
 * A page whose code is fetched at its first visit. The router's own `lazy` would leave the page
 * before on show meanwhile, with its buttons live, at an address that is not its own.
 */
export function lazyPage(load: () => Promise<FunctionComponent>): FunctionComponent {
  const fetchCode = (): Promise<FunctionComponent> =>
    load().catch(() => Promise.reject(new Error('This page could not be loaded.')));
  // After an upgrade the old code is gone, so only a reload helps.
  return () => (
    <Loaded from={{ ...useLoad(fetchCode, []), reload: () => location.reload() }}>
      {(Content) => <Content />}
    </Loaded>
  );
}
