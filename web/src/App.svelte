<script lang="ts">
  import { site } from '#site';
  import type { Component } from 'svelte';
  import Online from './online/Online.svelte';
  import { address } from './router.svelte';
  import { ROUTES } from './routes';
  import { rulebook } from './rules/open.svelte';
  import Button from './ui/Button.svelte';
  import Notice from './ui/Notice.svelte';
  import Page from './ui/Page.svelte';

  const here = $derived(address.words.join('/'));
  const route = $derived(ROUTES.find(({ word }) => word === (address.words[0] ?? '')));
</script>

{#snippet failed(error: unknown)}
  <Page title="This screen could not be shown" width={36}>
    <Notice text={error instanceof Error ? error.message : String(error)} />
    <p>No game is lost: every order is stored as it is given.</p>
    <Button kind="primary" onclick={() => location.reload()}>Try again</Button>
  </Page>
{/snippet}

{#key here}
  <svelte:boundary {failed} onerror={(error) => console.error(error)}>
    {#if route}
      {#await route.load() then screen}
        {const Screen = $derived(screen.default as Component<{ path: string[] }>)}
        <Screen path={address.words.slice(1)} />
      {:catch error}
        {@render failed(error)}
      {/await}
    {:else}
      <Page title="No such page" width={36}><Button href="#/">Go to the home page</Button></Page>
    {/if}
  </svelte:boundary>
{/key}

{#if site}<site.Notes />{:else}<Online />{/if}

{#if rulebook.page}
  {#await import('./rules/Rulebook.svelte') then book}
    <book.default {...rulebook.page} />
  {/await}
{/if}
