/** A chance to a tenth of a percent, which never rounds a possibility to nothing or to a certainty. */
export function share(chance: number): string {
  if (chance > 0 && chance < 0.0005) return '<0.1%';
  if (chance < 1 - 1e-12 && chance >= 0.9995) return '>99.9%';
  return `${(chance * 100).toFixed(1)}%`;
}
