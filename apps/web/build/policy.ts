import type { Plugin } from 'vite';

const POLICY = [
  "default-src 'self'",
  // Svelte's templates and bits-ui write style attributes.
  "style-src 'self' 'unsafe-inline'",
  // The quick solver's worker travels inside the first script, which saves a round trip.
  "worker-src 'self' blob:",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

/** Puts the content security policy in the built page itself, so that it holds on any host. */
export const contentSecurityPolicy = (): Plugin => ({
  name: 'soft17:content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
});
