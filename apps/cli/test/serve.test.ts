import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { soft17, start } from './soft17.ts';

let server, url;

beforeAll(async () => {
  server = start(['--port', '0', '--no-open']);
  const [greeting] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
  expect(String(greeting)).toMatch(/^Soft17 is running at http:\/\/127\.0\.0\.1:\d+\//);
  url = new URL(/http\S+/.exec(greeting)[0]);
});

afterAll(() => server.kill());

/** Unlike fetch, this sends the path as it is written. */
async function ask(path, options = {}) {
  const [response] = await once(request(url, { path, ...options }).end(), 'response');
  return { status: response.statusCode, type: response.headers['content-type'], body: await text(response) };
}

test('the app and its script are served', async () => {
  const page = await ask('/');
  expect(page).toMatchObject({ status: 200, type: 'text/html;charset=utf-8' });
  const [, script] = /<script[^>]* src="\.(\/[^"]+)"/.exec(page.body);
  expect(await ask(script)).toMatchObject({ status: 200, type: 'text/javascript' });
  const { headers } = await fetch(new URL(script, url), { method: 'HEAD' });
  expect(headers.get('content-security-policy')).toBe("default-src 'self'");
});

test.each(['/package.json', '/../package.json', '/%2e%2e/package.json', '/..%2fpackage.json', '/%00', '/%'])(
  '%s is not the app, and is not found',
  async (path) => expect(await ask(path)).toMatchObject({ status: 404, body: '' }),
);

test('an odd request does not stop the server', async () => {
  expect((await ask('/', { method: 'POST' })).status).toBe(405);
  expect((await ask('/', { headers: { range: 'bytes=9-2' } })).status).toBe(200);
});

test('a taken port is named, with what to do', async () => {
  const { stderr, status } = await soft17(['--port', url.port, '--no-open']);
  expect(stderr).toMatch(new RegExp(`^error: port ${url.port} is already in use\\..*--port.*\\n$`));
  expect(status).toBe(1);
});
