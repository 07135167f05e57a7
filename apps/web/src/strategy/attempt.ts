import { InputError } from '@soft17/rules';

export type Attempt<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: string };

/** The result of reading someone's input, or what to tell them is wrong with it. */
export function attempt<Value>(read: () => Value): Attempt<Value> {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}
