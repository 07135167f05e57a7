import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const root = new URL('../../../', import.meta.url);
const dist = new URL('../dist/', import.meta.url);
const read = (url) => readFileSync(url, 'utf8');

test('the build imports exactly the dependencies that the root package declares', () => {
  const imported = readdirSync(dist).flatMap((file) =>
    [...read(new URL(file, dist)).matchAll(/(?:^import .*from |import\()"(?!node:|\.)([^"]+)"/gm)].map(
      ([, name]) => name,
    ),
  );
  expect([...new Set(imported)].sort()).toEqual(
    Object.keys(JSON.parse(read(new URL('package.json', root))).dependencies),
  );
});

test('the manual’s library example prints what its comments say', () => {
  const [, example] = /^```ts\n(.*?)^```/ms.exec(read(new URL('docs/command-and-library.md', root)));
  const promised = [...example.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, output]) => `${output}\n`);
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', example], {
    cwd: root,
    env: { NO_COLOR: '1' },
  });
  expect(promised).not.toEqual([]);
  expect(String(printed)).toBe(promised.join(''));
});
