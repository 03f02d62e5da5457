/** A chance to a tenth of a percent, which never rounds a possibility to nothing or to a certainty. */
export function share(chance: number): string {
  if (chance > 0 && chance < 0.0005) return '<0.1%';
  if (chance < 1 - 1e-12 && chance >= 0.9995) return '>99.9%';
  return `${(chance * 100).toFixed(1)}%`;
}

/** Chances that make up a certainty, rounded so that they still do: the tenths left over go to those nearest the next. */
export function shares(chances: number[]): string[] {
  const tenths = chances.map((chance) => Math.floor(chance * 1000));
  const spare = 1000 - tenths.reduce((sum, it) => sum + it, 0);
  const remainder = (place: number) => (chances[place]! * 1000) % 1;
  const raised = [...chances.keys()].sort((one, other) => remainder(other) - remainder(one)).slice(0, spare);
  return chances.map((chance, place) => {
    const rounded = (tenths[place]! + Number(raised.includes(place))) / 1000;
    return share(rounded % 1 ? rounded : chance);
  });
}
