import { InputError } from '@soft17/rules';
import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';

/** A file's UTF-8 text, piece by piece; `-` is standard input. */
export async function* readText(path: string): AsyncGenerator<string> {
  try {
    yield* (path === '-' ? process.stdin : createReadStream(path)).setEncoding('utf8');
  } catch (error) {
    const { errno = 0, code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EISDIR' ? 'it is a folder' : (getSystemErrorMap().get(errno)?.[1] ?? message);
    throw new InputError(`cannot read ${JSON.stringify(path)}: ${cause}`);
  }
}

export interface Line {
  /** From 1. */
  readonly number: number;
  /** Undefined if the line is longer than the limit. */
  readonly text?: string;
}

/**
 * The lines that are not blank, whether they end in LF, CRLF or CR. A line past the limit is reported at once
 * and the rest of it is skipped, so memory stays bounded whatever the text holds.
 */
export async function* linesOf(
  pieces: AsyncIterable<string> | Iterable<string>,
  limit: number,
): AsyncGenerator<Line> {
  let number = 1;
  let text: string | undefined = '';
  let afterReturn = false;
  for await (const piece of pieces) {
    const parts = piece.slice(afterReturn && piece[0] === '\n' ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = piece.endsWith('\r');
    for (const [at, part] of parts.entries()) {
      if (at > 0) {
        if (text?.trim()) yield { number, text };
        number++;
        text = '';
      }
      if (text === undefined) continue;
      text += part;
      if (text.length > limit) {
        text = undefined;
        yield { number };
      }
    }
  }
  if (text?.trim()) yield { number, text };
}
