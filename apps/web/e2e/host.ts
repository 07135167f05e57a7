// A static host for the built app, as a stranger might run one: under a sub-path, with gzip and no caching.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const DIST = fileURLToPath(new URL('../dist', import.meta.url));
const PATH = '/games/black%20jack/';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** The build, by address. Later versions differ as real ones do: in the page, and in every hashed name. */
function filesOf(version: number): Map<string, Buffer> {
  const names = readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(DIST, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
  const hashed = names.filter((name) => name.startsWith('assets/')).map((name) => name.slice(7));
  const revised = (text: string) =>
    text
      .replace(new RegExp(hashed.join('|'), 'g'), `v${version}-$&`)
      .replace(/[\da-f]{32}(?=["`],"?url)/g, `$&-${version}`)
      .replace('<html', `<html data-version="${version}"`);
  return new Map(
    names.map((name) => {
      const bytes = readFileSync(join(DIST, name));
      const body = /\.(js|css|html)$/.test(name) ? revised(String(bytes)) : bytes;
      return [PATH + revised(name), gzipSync(body)];
    }),
  );
}

export async function startHost(port: number) {
  let files = filesOf(1);
  /** Every request, with the bytes sent, or undefined if there is no such file. */
  const served: { path: string; bytes?: number }[] = [];
  const server = createServer((request, response) => {
    const path = (request.url ?? '').replace(/\?.*/, '').replace(/\/$/, '/index.html');
    const body = files.get(path);
    served.push({ path, bytes: body?.length });
    if (!body) return void response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, {
      'Content-Type': type,
      'Content-Encoding': 'gzip',
      'Cache-Control': 'no-store',
    });
    response.end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${port}${PATH}`,
    served,
    paths: () => [...files.keys()],
    /** Replaces every file, and so withdraws the old version's. */
    release: (version: number) => void (files = filesOf(version)),
    stop: () => server.close().closeAllConnections(),
  };
}
