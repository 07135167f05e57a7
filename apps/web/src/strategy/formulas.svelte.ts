import { type Rules, rulesKey } from '@soft17/rules';
import type { Formula } from '@soft17/strategy';
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { analysts } from './analysis.ts';
import { Lane } from './lane.ts';
import { alternativesTo } from './rules/change.ts';

/** A formula travels with its rules, so that nothing can show one table's chart under another's name. */
export interface Solved {
  readonly rules: Rules;
  readonly formula: Formula;
}

/** Enough for the alternatives of a few tables. Past it, only those of the active table are kept. */
const KEPT = 100;

/** The formula never insures and is derived from a full shoe, so these two rules have no part in it. */
const keyOf = (rules: Rules): string => rulesKey({ ...rules, insurance: false, penetration: 0 });

const known = new SvelteMap<string, Formula>();

/** The formula for these rules, if it has been derived yet. */
export const formulaOf = (rules: Rules): Formula | undefined => known.get(keyOf(rules));

function forgetAllBut(tables: readonly Rules[]): void {
  const wanted = tables.map(keyOf);
  for (const key of [...known.keys()]) if (!wanted.includes(key)) known.delete(key);
}

/**
 * Derives the formula for the active rules, and then for each table that is one choice away. Those say what
 * every rule is worth, and have the chart ready before the rule is toggled.
 */
export class Formulas {
  /** The active rules' formula or, until it is ready, the one before. */
  solved = $state.raw<Solved>();
  failure = $state.raw<unknown>();

  constructor(active: () => Rules, baseline: () => Rules) {
    const lanes = { chart: new Lane(), worth: new Lane() };
    const derive = (lane: keyof typeof lanes, tables: readonly Rules[]) =>
      lanes[lane].replace(tables.map((rules) => () => this.#derive(lane, rules)));

    $effect.pre(() => {
      const [rules, start] = [active(), baseline()];
      const formula = formulaOf(rules);
      untrack(() => {
        const alternatives = alternativesTo(rules);
        if (known.size > KEPT) forgetAllBut([rules, start, ...alternatives]);
        derive('chart', [rules, start]);
        derive('worth', formula ? alternatives : []);
        // Settings read back from storage hold the same rules in a new object, which is no change.
        const shown = this.solved && rulesKey(this.solved.rules);
        if (formula && shown !== rulesKey(rules)) this.solved = { rules, formula };
      });
      return () => Object.values(lanes).forEach((lane) => lane.replace([]));
    });
  }

  async #derive(lane: keyof typeof analysts, rules: Rules): Promise<void> {
    if (formulaOf(rules)) return;
    try {
      known.set(keyOf(rules), await analysts[lane].call((api) => api.formula(rules)));
    } catch (error) {
      this.failure = error;
    }
  }
}
