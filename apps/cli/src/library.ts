// What `import … from 'soft17'` gives. Rules and shoes are checked here, as they come in.
import { parseRules, type RulesInput } from '@soft17/rules';
import * as strategy from '@soft17/strategy';

export { replay, type ReplayResult, roundMachine, type RoundEvent, type RoundRecord } from '@soft17/round';
export {
  type Card,
  InputError,
  type Move,
  parseRules,
  type Play,
  type PresetId,
  type Rules,
  type RulesInput,
} from '@soft17/rules';
export type { Counts, Hint, HintRequest, Solution, StartingHand, Values } from '@soft17/strategy';

/**
 * The exact value of every move of all 550 starting hands, and in `ev` the game's value under best play.
 * `shoe` is ten counts, ace to ten, before the round is dealt; without it the shoe is full.
 */
export const solve = (rules: RulesInput, shoe?: strategy.Counts): strategy.Solution =>
  strategy.solve(parseRules(rules), shoe);

/** The formula's move for a hand, and the exact value of each legal move for those cards. */
export const hint = (rules: RulesInput, request: strategy.HintRequest): strategy.Hint =>
  strategy.hint(parseRules(rules), request);
