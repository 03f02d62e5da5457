<script lang="ts">
  import Button from '../ui/Button.svelte';
  import QrCode from './QrCode.svelte';

  let { label, link }: { label: string; link: string } = $props();
  let field = $state<HTMLInputElement>();
  let copied = $state('');
  let showsCode = $state(false);

  async function copy() {
    field?.select();
    // Without HTTPS there is no clipboard but the old command's.
    const isCopied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(link))
      .then(
        () => true,
        () => document.execCommand('copy'),
      );
    copied = isCopied ? link : '';
  }
</script>

<div>
  <input readonly aria-label={label} value={link} bind:this={field} onfocus={() => field?.select()} />
  <Button small kind={copied === link ? 'plain' : 'primary'} onclick={copy}>
    {copied === link ? 'Copied' : 'Copy'}<span class="unseen">: {label}</span>
  </Button>
  <Button small pressed={showsCode} onclick={() => (showsCode = !showsCode)}>
    QR code<span class="unseen">: {label}</span>
  </Button>
</div>
{#if showsCode}<QrCode text={link} label="QR code: {label}" />{/if}

<style>
  div {
    position: relative;
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }
  input {
    flex: 1;
    width: 0;
    font-size: var(--small);
    text-overflow: ellipsis;
  }
</style>
