import type { MoveValues } from '@soft17/coach';
import type { Move } from '@soft17/rules';
import { signedCents } from '../words.ts';

const tenthsOfACent = (value: number): number => Math.round(10 * Number((100 * value).toFixed(1)));

/**
 * The decimals of a cent to print values with. There is a second one if two values would look equal without it,
 * or if the `compared` two would not subtract to the cost that is stated beside them.
 */
export function placesFor(values: MoveValues, compared: readonly (Move | undefined)[] = []): 1 | 2 {
  const printed = Object.values(values).map((value) => signedCents(value));
  if (new Set(printed).size < printed.length) return 2;
  const [aim, got] = compared.map((move) => move && values[move]);
  if (aim === undefined || got === undefined) return 1;
  return tenthsOfACent(aim) - tenthsOfACent(got) === tenthsOfACent(aim - got) ? 1 : 2;
}
