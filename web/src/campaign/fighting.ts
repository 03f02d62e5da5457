import type { CampaignScene, LogEntry } from '../api/types';

/** Whether a battle is under way that somebody fights move by move, so that the table is shown and not the map. */
export function isFighting({ engagement }: CampaignScene): boolean {
  const methods = engagement?.forces.filter(({ neutral }) => !neutral).map(({ method }) => method) ?? [];
  return methods.includes('fight') && !methods.includes(null);
}

/** Whether this is the first event of a field battle. */
export function opensBattle({ type }: LogEntry): boolean {
  return type === 'army-attacked' || type === 'neutrals-faced';
}
