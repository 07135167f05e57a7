import { type Rules, rulesKey } from '@soft17/rules';

const KEPT = 16;

/** Remembers a job's promise for the rules that were used last. One that fails is tried again next time. */
export function perRules<Result>(job: (rules: Rules) => Promise<Result>): (rules: Rules) => Promise<Result> {
  const results = new Map<string, Promise<Result>>();
  return (rules) => {
    const key = rulesKey(rules);
    const result = results.get(key) ?? job(rules);
    results.delete(key);
    results.set(key, result);
    if (results.size > KEPT) results.delete([...results.keys()][0]);
    result.catch(() => results.delete(key));
    return result;
  };
}
