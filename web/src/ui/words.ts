/** A chance as a whole percentage that never rounds a possibility to nothing or to a certainty. */
export function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return '<1%';
  if (chance < 1 - 1e-9 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A fixed word such as `winter-quarters`, for people. */
export function spelt(id: string): string {
  return capital(id.replaceAll('-', ' '));
}
