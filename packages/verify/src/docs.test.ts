// The tables in docs/ that are written from the code. `npm test -w @soft17/verify -- docs -u` rewrites them.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { roundGraph } from '@soft17/round';
import { PRESET_IDS, PRESETS, RULE_FIELDS } from '@soft17/rules';
import { expect, test } from 'vitest';
import { FAULTS } from './faults.ts';

const { states, transitions } = roundGraph();

const code = (names) => [...new Set([names ?? []].flat())].map((name) => `\`${name}\``).join(', ');
const short = (id) => id.replace('round.', '');
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

const sources = (key, value) =>
  code(transitions.filter((edge) => edge[key] === value).map(({ source }) => short(source)));
const events = [...new Set(transitions.map(({ event }) => event))].filter((event) => /^[A-Z]/.test(event));
const faultsBreaking = (invariant) =>
  FAULTS.filter(({ breaks }) => breaks === invariant).map(({ name }) => `${name}.`);
const presets = (ids) =>
  table(
    ['Field', ...ids.map(code)],
    RULE_FIELDS.map((field) => [code(field), ...ids.map((id) => PRESETS[id][field])]),
  );

const PAGES = {
  'statechart.md': {
    states: table(
      ['State', 'Tag', 'On entry', 'Meaning'],
      states
        .slice(1)
        .map(({ id, tags, entry, description }) => [code(short(id)), code(tags), code(entry), description]),
    ),
    events: table(
      ['Event', 'Taken in'],
      events.map((event) => [code(event), sources('event', event)]),
    ),
    transitions: table(
      ['From', 'Event', 'Guard', 'Actions', 'To', 'Meaning'],
      transitions.map((edge) => [
        code(short(edge.source)),
        code(edge.event),
        code(edge.guard),
        code(edge.actions),
        code(short(edge.target)),
        edge.description,
      ]),
    ),
    faults: table(
      ['Caught by', 'Faults'],
      [...new Set(FAULTS.map(({ breaks }) => breaks))].map((invariant) => [
        invariant,
        faultsBreaking(invariant).join(' '),
      ]),
    ),
  },
  'rules.md': {
    'founding presets': presets(PRESET_IDS.slice(0, 3)),
    'casino presets': presets(PRESET_IDS.slice(3)),
  },
};

test.each(Object.entries(PAGES))('the generated tables of %s are current', async (page, tables) => {
  const path = fileURLToPath(new URL(`../../../docs/${page}`, import.meta.url));
  let text = readFileSync(path, 'utf8');
  for (const [name, rows] of Object.entries(tables)) {
    const place = new RegExp(
      `(<!-- generated: ${name} -->\\s+<!-- prettier-ignore-start -->\\s).*?(<!-- prettier-ignore-end -->)`,
      's',
    );
    expect(text).toMatch(place);
    text = text.replace(place, (_, start, end) => `${start}${rows}\n${end}`);
  }
  await expect(text).toMatchFileSnapshot(path);
});
