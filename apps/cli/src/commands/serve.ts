import { InputError } from '@soft17/rules';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { parseWhole } from '../number-option.ts';
import { print } from '../terminal.ts';

const LOOPBACK = '127.0.0.1';
const HIGHEST_PORT = 65535;

/** From the bundle, in apps/cli/dist. */
const APP = fileURLToPath(new URL('../../web/dist', import.meta.url));

function listenError({ code, message }: NodeJS.ErrnoException, port: number): InputError {
  if (code !== 'EADDRINUSE') return new InputError(`--port: cannot listen on port ${port} (${message})`);
  return new InputError(
    `port ${port} is already in use. If that is Soft17, open http://${LOOPBACK}:${port}/. ` +
      'Otherwise choose another with --port; your browser keeps separate progress for each port.',
  );
}

export async function serve(options: { port: string; open: boolean }): Promise<void> {
  const port = parseWhole('--port', options.port, 0, HIGHEST_PORT);
  if (!existsSync(join(APP, 'index.html'))) throw new InputError('the app is not built; run "npm run build"');

  // `dev` looks each file up when it is asked for, so a rebuild does not pull files from under the server.
  const files = sirv(APP, { dev: true, etag: true });
  const server = createServer((request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // The page holds its own policy, but a worker obeys only the one that comes with its script.
    if (request.url?.endsWith('.js')) response.setHeader('Content-Security-Policy', "default-src 'self'");
    // The app needs no byte ranges, and sirv throws on a backward one.
    delete request.headers.range;
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch((error) => {
    throw listenError(error, port);
  });

  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  print(`Soft17 is running at ${url}`, 'Press Ctrl+C to stop it.');
  if (options.open) {
    const { default: open } = await import('open');
    await open(url).catch(() => print('No browser would open; go to that address in yours.'));
  }
}
