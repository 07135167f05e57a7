// Ways to make a faulty machine from the real one, by replacing one guard or action.
import { type RoundContext, roundMachine, spotInPlay } from '@soft17/round';
import { type Play, type Rules, type Spot, spotRefusal } from '@soft17/rules';
import { enqueueActions } from 'xstate';
import type { Machine } from './send.ts';

type Change = (context: RoundContext) => Partial<RoundContext>;
type Name<Kind extends 'guards' | 'actions'> = keyof NonNullable<Parameters<Machine['provide']>[0][Kind]>;

const real = roundMachine.implementations;

export const guard = (name: Name<'guards'>, holds: (context: RoundContext) => boolean): Machine =>
  roundMachine.provide({ guards: { [name]: ({ context }: { context: RoundContext }) => holds(context) } });

export const realGuard = (name: Name<'guards'>, context: RoundContext) =>
  (real.guards[name] as (step: { context: RoundContext }) => boolean)({ context });

/** The real guard, misled about the rules. */
export const misread = (name: Name<'guards'>, rules: Partial<Rules>) =>
  guard(name, (context) => realGuard(name, { ...context, rules: { ...context.rules, ...rules } }));

/** A play's guard, misled about the spot. */
export const misjudged = (name: Name<'guards'>, play: Play, change: (spot: Spot) => Partial<Spot>) =>
  guard(
    name,
    (context) =>
      !spotRefusal(context.rules, { ...spotInPlay(context), ...change(spotInPlay(context)) }, play),
  );

/** The real action, with a change before it and another after it. The second is also given the context as it was. */
export function action(
  name: Name<'actions'>,
  before: Change,
  after: (context: RoundContext, was: RoundContext) => Partial<RoundContext>,
): Machine {
  const wrapped = enqueueActions(({ context, enqueue }) => {
    const was = context as RoundContext;
    enqueue.assign(before(was));
    enqueue(real.actions[name] as never);
    enqueue.assign((step) => after(step.context as RoundContext, was));
  });
  return roundMachine.provide({ actions: { [name]: wrapped } });
}

export const followed = (name: Name<'actions'>, after: Parameters<typeof action>[2]) =>
  action(name, () => ({}), after);

export const paidAs = (name: Name<'actions'>, rules: Partial<Rules>) =>
  action(
    name,
    (context) => ({ rules: { ...context.rules, ...rules } }),
    (_, was) => ({ rules: was.rules }),
  );
