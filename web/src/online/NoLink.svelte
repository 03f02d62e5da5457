<!-- A game's bare address, as a webhook posts it, in a browser that holds none of its links. -->
<script lang="ts">
  import { go } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { askForKey } from './key.svelte';

  let { onkey }: { onkey: () => void } = $props();
  let link = $state('');
  let fault = $state('');

  function follow(event: SubmitEvent) {
    event.preventDefault();
    const path = /#\/(join\/\w+\/\w+)/.exec(link)?.[1];
    if (path) go(path, { replace: true });
    else fault = 'That is not a link to a seat. Yours has “#/join/” in it.';
  }
</script>

<Page title="This game needs your own link" width={32}>
  <p>
    Open the link that the host sent you, or paste it here, and this browser will remember your seat. If you have lost
    it, ask the host for a new one.
  </p>
  <form class="stack" onsubmit={follow}>
    <label class="field">Your link <input autocomplete="off" inputmode="url" bind:value={link} /></label>
    <Notice text={fault} />
    <div class="row">
      <Button kind="primary" type="submit">Open the game</Button>
      <Button onclick={async () => (await askForKey()) && onkey()}>I run this server</Button>
    </div>
  </form>
</Page>
