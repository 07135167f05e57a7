/** The drawing's markup as a file of its own: without Svelte's comments and classes, one shape a line. */
export const svgFile = (markup: string): string =>
  `${markup
    .replace(/<!--.*?-->| class="[^"]*"/g, '')
    .replace(/(<\/\w+>|<g[^>]*>|<svg[^>]*>)\s*/g, '$1\n')
    .trim()}\n`;
