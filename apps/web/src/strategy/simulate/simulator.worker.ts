import type { Rules } from '@soft17/rules';
import { batchPlayer, type Job, playbookOf, type Strategy } from '@soft17/simulator';
import { chooseCountedPlay, choosePlay, type Formula, type Indices, takesInsurance } from '@soft17/strategy';
import { expose } from 'comlink';

function strategyOf(rules: Rules, formula: Formula, indices?: Indices): Strategy {
  if (!indices)
    return { play: (hand, up, hands, funded) => choosePlay(rules, formula, hand, up, hands, funded) };
  return {
    play: (...spot) => chooseCountedPlay(rules, formula, indices, ...spot),
    insures: (count) => takesInsurance(indices, count),
    counts: true,
  };
}

let play: ReturnType<typeof batchPlayer>;

const api = {
  playbook: (rules: Rules, formula: Formula, indices?: Indices) =>
    playbookOf(rules, strategyOf(rules, formula, indices)),
  prepare: (job: Job) => void (play = batchPlayer(job)),
  play: (batch: number) => play(batch),
};

export type SimulatorApi = typeof api;

expose(api);
