import { expect, test, vi } from 'vitest';
import { Lane } from './lane.ts';

test('jobs that were replaced never start, and the one under way learns that it is stale', async () => {
  const [lane, slow, log] = [new Lane(), { finish: undefined }, []];
  const job = (name, wait) => async (overtaken) => {
    await wait;
    log.push(`${name} ${overtaken() ? 'stale' : 'fresh'}`);
  };
  lane.replace([job('first', new Promise((resolve) => (slow.finish = resolve))), job('second')]);
  lane.replace([job('third')]);
  lane.replace([job('fourth'), job('fifth')]);
  slow.finish();
  await vi.waitFor(() => expect(log).toEqual(['first stale', 'fourth fresh', 'fifth fresh']));
});
