import { replay, type ReplayResult, type RoundRecord } from '@soft17/round';
import { formatNet, grouped, InputError, parseJson, toCents } from '@soft17/rules';
import { once } from 'node:events';
import { type Line, linesOf, readText } from '../files.ts';
import { complain, print, printable, printJson } from '../terminal.ts';

/** In characters. A record of seven busy seats takes about a thousand. */
const LONGEST_LINE = 1_000_000;

type Result = ReplayResult | { error: string };

function replayLine({ text }: Line): Result {
  if (text === undefined) return { error: `the line is longer than ${grouped(LONGEST_LINE)} characters` };
  try {
    return replay(parseJson(text, 'the line (one whole record, in UTF-8)') as RoundRecord);
  } catch (error) {
    if (error instanceof InputError) return { error: error.message };
    throw error;
  }
}

function describe(result: Result): string {
  if ('error' in result) return `not played: ${printable(result.error)}`;
  return `${result.net.map((net) => formatNet(toCents(net))).join(', ')} (${result.cardsUsed} cards)`;
}

/** Prints a line for each record, as it is read. A bad record does not stop the others, but fails the command. */
export async function replayFile(path: string, { json }: { json?: boolean }): Promise<void> {
  let [records, failures, firstFailure] = [0, 0, ''];
  for await (const line of linesOf(readText(path), LONGEST_LINE)) {
    const result = replayLine(line);
    records++;
    if ('error' in result && failures++ === 0) firstFailure = `line ${line.number}: ${result.error}`;
    if (json) printJson(result);
    else print(`Line ${line.number}: ${describe(result)}`);
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
  if (failures === 1) complain(firstFailure);
  if (failures > 1)
    complain(`${failures} of ${records} records were not played; the first is ${firstFailure}`);
  if (records === 0) process.stderr.write('There are no records to replay: the input is empty.\n');
}
