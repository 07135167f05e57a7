// Reading rounds from records and links. Whatever is wrong with one is an InputError that names the cause.
import { parseRecord, playScript, replay, type RoundRecord } from '@soft17/round';
import { InputError, parseJson, words } from '@soft17/rules';
import type { LiveRound } from '../../watched.svelte.ts';

/** In characters, or bytes of a file. A record of seven busy seats takes about a thousand. */
const MAX_SIZE = 100_000;

function checkSize(size: number, subject: string): void {
  if (size > MAX_SIZE) throw new InputError(`${subject} is larger than the limit of ${MAX_SIZE / 1000} kB`);
}

/** A record must be a whole round, as for `soft17 replay`. A link may also stop where a player has to decide. */
function roundIn(subject: 'link' | 'record', record: unknown): LiveRound {
  const script = parseRecord(record);
  const { snapshot, events, cardsUsed } = playScript(script);
  // Cards left over mean that moves have been lost, as from the end of a link that was cut short.
  const open = !snapshot.hasTag('needsCard') && cardsUsed === script.cards.length;
  if (subject === 'record' || !open) replay(record as RoundRecord);
  return { rules: script.rules, bankroll: script.bankroll, events };
}

/** What is not a number stays text, for the record's schema to refuse by name. */
const amount = (word: string) => (word === 'null' ? null : /^\d+(\.\d+)?$/.test(word) ? Number(word) : word);
const amounts = (text: string) => words(text).map(amount);

const FIELDS: Record<keyof RoundRecord, (text: string) => unknown> = {
  rules: (text) => (text.startsWith('{') ? parseJson(text, 'rules') : text),
  bankroll: amount,
  bets: amounts,
  ownFunds: amounts,
  cards: String,
  moves: String,
};

/** The round in the query of an address that `inspectLink` wrote, or undefined if it names no part of one. */
export function readLink(query: string): LiveRound | undefined {
  checkSize(query.length, 'the link');
  const params = new URLSearchParams(query);
  const fields = Object.entries(FIELDS).flatMap(([name, read]) => {
    const text = params.get(name);
    return text === null ? [] : [[name, read(text.trim())]];
  });
  return fields.length ? roundIn('link', Object.fromEntries(fields)) : undefined;
}

/** A record as JSON, or a whole link. */
export function readText(text: string): LiveRound {
  checkSize(text.length, 'the record');
  if (!text.trim()) throw new InputError('the record is empty');
  const link = /^[^\s#{]*#\/inspect\??(.*)$/.exec(text.trim());
  if (link) {
    const round = readLink(link[1]);
    if (!round) throw new InputError('the link holds no round');
    return round;
  }
  if (/\}[ \t]*[\r\n]\s*\{/.test(text))
    throw new InputError('there are several records here; open one at a time');
  return roundIn('record', parseJson(text, 'the record (JSON, in UTF-8)'));
}

export async function readFile(file: Blob): Promise<LiveRound> {
  checkSize(file.size, 'the file');
  return readText(await file.text());
}
