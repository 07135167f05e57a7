import type { Rules } from '@soft17/rules';
import type { Indices } from '@soft17/strategy';
import { indicesFor } from '../../count/indices.ts';
import { Lane } from '../lane.ts';

/** The indices for whichever rules are wanted now, and never those of earlier ones. */
export class TableIndices {
  indices = $state.raw<Indices>();
  /** From 0 to 1. */
  done = $state(0);
  failure = $state.raw<unknown>();

  constructor(wanted: () => Rules | undefined) {
    const lane = new Lane();
    $effect.pre(() => {
      const rules = wanted();
      [this.indices, this.done] = [undefined, 0];
      if (rules) lane.replace([(overtaken) => this.#derive(rules, overtaken)]);
      return () => lane.replace([]);
    });
  }

  async #derive(rules: Rules, overtaken: () => boolean): Promise<void> {
    try {
      const indices = await indicesFor(rules, (done, total) => overtaken() || (this.done = done / total));
      if (!overtaken()) this.indices = indices;
    } catch (error) {
      this.failure = error;
    }
  }
}
