import type { FunctionComponent } from 'preact';

export interface PageRoute {
  /** Its first part must be among the server's `PAGE_ROOTS`. `useRoute().params` has the `:id`. */
  path: string;
  component: FunctionComponent;
}
