<!-- The ways into a game besides the token in use: one that this browser held before, or the operator's key. -->
<script lang="ts">
  import { api, messageOf } from '../api/client';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { otherPlaces, takePlace, type Place } from './places';

  let { id, hasKeyOffer = true }: { id: string; hasKeyOffer?: boolean } = $props();
  const places = $derived(otherPlaces(id).catch(() => []));
  let fault = $state('');

  function enter(token: string) {
    takePlace(id, token);
    location.reload();
  }

  function hostByKey() {
    api.post('/games/{id}/take-up', { path: { id } }).then(
      ({ token }) => enter(token),
      (error) => (fault = messageOf(error)),
    );
  }

  function nameOf({ brief: { role, seats, held } }: Place) {
    return role === 'host' ? 'the host’s place' : `the ${seats.find(({ side }) => side === held[0])?.name}`;
  }
</script>

{#await places then places}
  {#each places as place (place.token)}
    <div><Button small onclick={() => enter(place.token)}>Go back to {nameOf(place)}</Button></div>
  {/each}
  {#if hasKeyOffer && !places.some(({ brief }) => brief.role === 'host')}
    <p class="row small soft">
      Do you run this server?
      <Button small onclick={hostByKey}>Take the host’s place</Button>
    </p>
    <Notice text={fault} />
  {/if}
{/await}
