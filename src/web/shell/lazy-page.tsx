import type { FunctionComponent } from 'preact';
import { lazy } from 'preact-iso';
import { ErrorNote } from '../components/feedback.js';

/** A page whose code is fetched at its first visit. After an upgrade the old code is gone. */
export function lazyPage(load: () => Promise<FunctionComponent>): FunctionComponent {
  const Failure: FunctionComponent = () => (
    <ErrorNote
      error={new Error('This page could not be loaded.')}
      retry={() => location.reload()}
    />
  );
  return lazy(() => load().catch(() => Failure));
}
