import type { Random } from '@soft17/rules';

export const anyOf = <Item>(items: readonly Item[], random: Random): Item =>
  items[random.below(items.length)];

/** One of the items, each as likely as its weight. */
export function weighted<Item>(items: readonly Item[], weight: (item: Item) => number, random: Random): Item {
  const weights = items.map(weight);
  let left = random.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
  return items.find((_, index) => (left -= weights[index]) < 0) ?? anyOf(items, random);
}
