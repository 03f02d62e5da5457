import { keptDraft, type KeptDraft } from '../../ui/draft.svelte';
import { useCampaign } from './campaign.svelte';

/** What a house has typed in one form. It lasts for the month, or for as long as `occasion` stays the same in it. */
export function formDraft<T>(form: string, fresh: () => T, occasion = ''): KeptDraft<T> {
  const { game, realm } = useCampaign();
  const { viewer, year, month } = realm.scene;
  return keptDraft(`draft.${game.id}.${viewer}.${form}`, fresh, `${year} ${month} ${occasion}`);
}
