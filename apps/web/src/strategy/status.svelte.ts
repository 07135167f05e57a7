/** What the page's one status region says: the latest result, for those who cannot see it arrive. */
export const status = $state({ text: '' });
