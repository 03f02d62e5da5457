<!-- @component C42: an offer to any other house. Each house has its own draft, which outlasts the sheet. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Shield from '../heraldry/Shield.svelte';
  import { happening } from '../news';
  import { useCampaign } from '../state/campaign.svelte';
  import { Draft } from './draft.svelte';
  import DraftTerms from './DraftTerms.svelte';
  import Reckoning from './Reckoning.svelte';

  let { to }: { to?: string } = $props();
  const campaign = useCampaign();
  const { game, realm, selection } = campaign;
  const rivals = $derived(campaign.realm.rivals);

  /** A draft that was declined is kept for mending. One that led to a bargain is done with. */
  function lastStruck(house: string): string {
    const seats = [realm.own?.id ?? '', house].map((id) => realm.seat(id));
    const last = game.log
      .map(happening)
      .findLast(
        (it) =>
          it.type === 'month-began' ||
          (it.type === 'bargain-struck' && seats.includes(it.bargain.from) && seats.includes(it.bargain.to)),
      );
    return last?.type === 'bargain-struck' ? String(last.number) : '';
  }

  const house = $derived(rivals.find(({ id }) => id === to) ?? (rivals.length === 1 ? rivals[0] : undefined));
  const drafts = new Map(
    realm.rivals.map(({ id }) => [id, new Draft(id, { occasion: lastStruck(id), isShown: () => house?.id === id })]),
  );
  const draft = $derived(house && drafts.get(house.id));
</script>

{#snippet actions()}
  {#if draft}<Reckoning {draft} />{/if}
{/snippet}

<Dialog
  title={house && rivals.length === 1 ? `A bargain with the ${house.name}` : 'A bargain'}
  wide
  onclose={() => selection.close()}
  actions={draft && actions}
>
  {#if rivals.length > 1}
    {#if !house}<p>To which house does your envoy go?</p>{/if}
    <div class={['row', { settled: house }]} role="group" aria-label="The house to bargain with">
      {#each rivals as { id, name } (id)}
        <Button
          small
          aria-label={name}
          pressed={id === house?.id}
          onclick={() => selection.open({ kind: 'bargain', to: id })}
        >
          <Shield house={id} seat={realm.seat(id)} size={16} /><span>{name}</span>
        </Button>
      {/each}
    </div>
  {/if}
  {#if draft}{#key draft}<DraftTerms {draft} />{/key}{/if}
</Dialog>

<style>
  div {
    gap: 0.3rem;
    justify-content: center;
  }
  @media (max-width: 520px) {
    .settled :global([aria-pressed='false'] span) {
      display: none;
    }
  }
</style>
