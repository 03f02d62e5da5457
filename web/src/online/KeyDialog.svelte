<script lang="ts">
  import { api, messageOf } from '../api/client';
  import { keep } from '../api/kept';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import { keyWanted } from './key.svelte';

  let typed = $state('');
  let fault = $state('');

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const key = typed.trim();
    try {
      const isTaken = /^[!-~]+$/.test(key) && (await api.get('/server', { token: key })).has_key;
      if (!isTaken) throw new Error('That is not this server’s key.');
      keep('operator-key', key);
      keyWanted.settle?.(true);
    } catch (error) {
      fault = messageOf(error);
    }
  }
</script>

<Dialog title="The operator’s key" onclose={() => keyWanted.settle?.(false)}>
  <p>
    Only the person who runs this server may do that. If you were invited to a game, you need no key: open the link that
    you were sent.
  </p>
  <form class="stack" {onsubmit}>
    <label class="field">
      Key
      <input type="password" autocomplete="current-password" required bind:value={typed} />
    </label>
    <p class="small soft">It is in the file operator.key in the server’s data folder. This browser will remember it.</p>
    <Notice text={fault} />
    <div class="row"><Button kind="primary" type="submit">Go on</Button></div>
  </form>
</Dialog>
