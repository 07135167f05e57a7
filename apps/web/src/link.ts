import type { Page } from './route.svelte.ts';

export function linkTo(page: Page, params: Record<string, string> = {}): string {
  const query = String(new URLSearchParams(params));
  return `#/${page}${query && `?${query}`}`;
}

/** One value from a route's query. */
export const param = (query: string, name: string): string | undefined =>
  new URLSearchParams(query).get(name) ?? undefined;
