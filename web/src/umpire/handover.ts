import { keep } from '../api/kept';
import type { UmpireSheet } from '../api/types';
import { go } from '../router.svelte';

/** Where forces wait until the umpire's page takes them. */
export const HANDED = 'umpire.handed';

/** Opens the umpire with these forces. If it is keeping the books of another battle, it asks first. */
export function openInUmpire(sheet: UmpireSheet): void {
  keep(HANDED, sheet);
  go('umpire');
}
