// The drill under way, so that a look at another page does not end it.
import { rulesKey } from '@soft17/rules';
import { route } from '../route.svelte.ts';
import { settings } from '../settings.ts';
import { storageStatus } from '../storage/status.svelte.ts';

interface Staged {
  readonly stage: string;
}

let kept: { key: string; link: string; sitting: Staged } | undefined;

const unfinished = () => (kept?.sitting.stage === 'done' ? undefined : kept);

/** All that a sitting depends on. The address is part of it, so a key always has the same kind of sitting. */
export const sittingKey = (): string =>
  [rulesKey(settings.value.rules), route.query, settings.value.counting, storageStatus.generation].join();

export function resumed<Sitting extends Staged>(key: string): Sitting | undefined {
  return kept?.key === key ? (unfinished()?.sitting as Sitting | undefined) : undefined;
}

/** A sitting that was slow to load is not kept if the learner has since gone elsewhere. */
export function keep<Sitting extends Staged>(key: string, sitting: Sitting): Sitting {
  if (route.page === 'train' && key === sittingKey()) kept = { key, link: location.hash, sitting };
  return sitting;
}

export function forget(): void {
  kept = undefined;
}

/** The address of the drill under way. */
export const keptLink = (): string | undefined => unfinished()?.link;
