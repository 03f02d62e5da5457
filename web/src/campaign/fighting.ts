import type { CampaignScene } from '../api/types';

/** Whether a battle is under way that somebody fights move by move, so that the table is shown and not the map. */
export function isFighting({ engagement }: CampaignScene): boolean {
  const methods = engagement?.forces.map(({ method }) => method) ?? [];
  return methods.includes('fight') && !methods.includes(null);
}
