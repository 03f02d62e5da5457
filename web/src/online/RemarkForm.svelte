<!-- The box in which one side writes to the others. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../api/client';
  import type { LiveGame } from '../game/live.svelte';
  import Button from '../ui/Button.svelte';
  import { keptDraft } from '../ui/draft.svelte';
  import Notice from '../ui/Notice.svelte';
  import { holdsAttention, writing } from '../ui/writing.svelte';

  let { game }: { game: LiveGame } = $props();
  const { reply } = $derived(game);
  const draft = keptDraft(
    untrack(() => `draft.${game.id}.${reply.side}.remark`),
    () => ({ text: '', to: '' }),
  );
  const others = $derived(reply.seats.filter(({ side, seat }) => seat === 'human' && side !== reply.side));
  /** The side that was being whispered to, if a bot has taken it since. */
  const gone = $derived(reply.seats.find(({ side, seat }) => side === draft.value.to && seat !== 'human'));
  let fault = $state('');
  let isSending = false;

  // A whisper that is half written must not become a word to everyone, so it waits for its writer to choose.
  $effect(() => {
    if (gone && !draft.value.text) draft.value.to = '';
  });

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const { text, to } = draft.value;
    if (isSending || gone || !text.trim()) return;
    isSending = true;
    try {
      await game.api.post('/talk', { body: { text, to: to || null } });
      fault = '';
      if (draft.value.text.startsWith(text)) draft.value.text = draft.value.text.slice(text.length);
      if (!draft.value.text) writing.isOn = false;
    } catch (error) {
      fault = messageOf(error);
    }
    isSending = false;
  }
</script>

<Notice text={gone ? `The computer now plays the ${gone.name}. Choose who is to hear this.` : fault} />
<form class="row" {onsubmit} {@attach holdsAttention}>
  {#if reply.side && (others.length > 1 || draft.value.to)}
    <select aria-label="Who hears it" bind:value={draft.value.to}>
      <option value="">To everyone</option>
      {#each others as { side, name } (side)}<option value={side}>Whisper to the {name}</option>{/each}
      {#if gone}<option value={gone.side} disabled>Whisper to the {gone.name}</option>{/if}
    </select>
  {/if}
  <input aria-label="Say something" placeholder="Say something" maxlength="1000" bind:value={draft.value.text} />
  <Button type="submit">Send</Button>
</form>

<style>
  select {
    width: 100%;
  }
  input {
    flex: 1;
    width: 0;
  }
</style>
