/** A fresh 32-bit seed: the app's one source of randomness. */
export const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
