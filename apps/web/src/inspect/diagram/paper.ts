/** The diagram's colours as a file, which any program can show. In the app, the theme's styles win over them. */
export const PAPER = {
  page: '#ffffff',
  phase: '#f4f2ec',
  line: '#565f5a',
  faint: '#c9c4b5',
  text: '#1d2321',
  lit: '#12664a',
};
