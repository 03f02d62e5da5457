/** Scores for a player who has no dice to hand. A game's own dice are never thrown by the page. */
export function throwDice(count: number, sides: number): number[] {
  return Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides));
}
