export const PAGES = ['train', 'play', 'inspect', 'strategy', 'progress'] as const;

export type Page = (typeof PAGES)[number];

let hash = $state(location.hash);
addEventListener('hashchange', () => (hash = location.hash));

const parsed = $derived.by(() => {
  const [, name, query] = /^#\/?([a-z]*)\/?(?:\?(.*))?$/i.exec(hash) ?? [];
  return { page: PAGES.find((page) => page === name?.toLowerCase()) ?? 'train', query: query ?? '' };
});

/** Where the address bar points: `#/page?query`. Anything else is the trainer. */
export const route = {
  get page(): Page {
    return parsed.page;
  },
  get query(): string {
    return parsed.query;
  },
};
