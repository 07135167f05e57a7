import { replay } from '@soft17/round';
import { expect, test } from 'vitest';
import { FAULTS, violationOf } from './faults.ts';

test.each(FAULTS)('caught: $name', { timeout: 60_000 }, (fault) => {
  const violation = violationOf(fault);
  expect(violation?.invariant).toBe(fault.breaks);

  // The message's last line is a record, which the sound machine plays as the rules say.
  const record = JSON.parse(violation.message.split('\n').at(-1));
  if (record.expect.refused) expect(() => replay(record)).toThrow('is refused');
  else expect(replay(record)).toEqual(record.expect);
});

test('the record is a shortest one', () => {
  const { message } = violationOf(FAULTS.find(({ name }) => name === 'A double needs no funds'));
  expect(message.split('\n')).toEqual([
    'legal moves: DOUBLE should be refused, at event 6 (DOUBLE) of',
    '{"rules":"vegas","bankroll":7,"bets":[7],"cards":"A A A A","moves":"double","expect":{"refused":true}}',
  ]);
});
