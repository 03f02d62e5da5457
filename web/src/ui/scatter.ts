/** Repeatable numbers in [0, 1), so that trees and tufts stand in the same places at every drawing. */
export function scatter(seed: number): () => number {
  let state = (Math.imul(seed | 0, 2654435761) ^ 0x5bd1e995) >>> 0 || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}
