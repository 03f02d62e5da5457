<!-- @component Back on the map after one of the viewer's battles: who won, and what it cost each side. -->
<script lang="ts">
  import Laurels from '~icons/game-icons/laurels';
  import type { CampaignArmyId } from '../../api/types';
  import Cited from '../../rules/Cited.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Shield from '../heraldry/Shield.svelte';
  import { happening, type Happening } from '../news';
  import Men from '../Men.svelte';

  let { battle }: { battle: Extract<Happening, { type: 'battle-decided' }> } = $props();
  const campaign = useCampaign();
  const { houses, viewer } = $derived(campaign.realm.scene);
  const earlier = $derived(campaign.game.log.map(happening).filter(({ number }) => number < battle.number));

  /** C36: the house that commanded an army's side. */
  function commanderOf({ house, number }: CampaignArmyId): number | undefined {
    const [attacker, defender] = battle.armies.map(({ army }) => army.house);
    if (house === attacker || house === defender) return house;
    const called = earlier.findLast(
      (it) => it.type === 'army-called' && it.army.house === house && it.army.number === number,
    );
    return called?.type === 'army-called' && 'help' in called.call ? [attacker, defender][called.call.help] : undefined;
  }

  const title = $derived.by(() => {
    const own = battle.armies.find(({ army }) => houses[army.house]?.id === viewer);
    if (own && battle.winner === commanderOf(own.army)) return 'The field is yours';
    if (battle.winner !== null) return 'The field is lost';
    // C37: against neutrals the result says only that the house did not win.
    return battle.armies.length > 1 ? 'Nobody holds the field' : 'The field is not won';
  });

  const SEQUELS: Happening['type'][] = [
    'ally-won',
    'army-disbanded',
    'army-sheltered',
    'commanders-captured',
    'fell-back',
    'fortress-submitted',
    'fortress-taken',
    'house-demoralised',
    'seat-sacked',
    'siege-lifted',
    'throne-emptied',
  ];
  const UNFORCED = ['ordered', 'november', 'debt'];
  /** The commanders' fates are thrown for among them. Any other event belongs to what came next. */
  const sequels = $derived.by(() => {
    const after = campaign.news.unread.filter(
      ({ number, type }) => number > battle.number && type !== 'commander-tested',
    );
    const end = after.findIndex(
      (it) => !SEQUELS.includes(it.type) || (it.type === 'army-disbanded' && UNFORCED.includes(it.why)),
    );
    return end < 0 ? after : after.slice(0, end);
  });
  const close = () => campaign.news.markRead((sequels.at(-1) ?? battle).number + 1);
</script>

<Dialog {title} onclose={close}>
  <div class="sides">
    {#each battle.armies as { army, lost, broke, success }, place (`${army.house} ${army.number}`)}
      {const house = $derived(houses[army.house])}
      <div>
        <Shield house={house?.id ?? ''} seat={army.house} size={place < 2 ? 54 : 32} />
        <h3>The {house?.name}</h3>
        {#if place > 1}<i class="small">in aid of the {houses[commanderOf(army) ?? army.house]?.name}</i>{/if}
        <i class="soft small">Men lost</i><Men troops={lost} />
        {#if success}<b class="good"><Laurels /> A military success</b>{:else if broke}<b class="bad">
            ✕ The army broke
          </b>{/if}
      </div>
    {/each}
  </div>
  {#each [battle, ...sequels] as { number, text } (number)}<p class="small"><Cited {text} /></p>{/each}
  {#snippet actions()}<Button kind="primary" onclick={close}>Back to the map</Button>{/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    overflow-wrap: anywhere;
    gap: 1rem;
    padding-bottom: 0.6rem;
    text-align: center;
    border-bottom: 3px double var(--rule);
  }
  .sides div {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    align-items: center;
  }
</style>
