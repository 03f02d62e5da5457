/** Telling the user's own files from the built-in ones that they were copied from. */
import type { ArmyList, ContentItem } from '../api/types';

export const isOwnScenario = (own: ContentItem[], id: string): boolean =>
  own.some((item) => item.kind === 'scenario' && item.id === id);

/** The built-in lists come first, so any later one of the same name is the user's, and goes by its file's name too. */
export function armyLabel({ id, name }: ArmyList, armies: ArmyList[]): string {
  return armies.find((list) => list.name === name)?.id === id ? name : `${name} (your ${id})`;
}
