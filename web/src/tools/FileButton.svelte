<!-- A button that asks for a file. -->
<script lang="ts">
  import Scroll from '~icons/game-icons/tied-scroll';
  import Button from '../ui/Button.svelte';

  let { label, onfile }: { label: string; onfile: (file: File) => void } = $props();
  let input: HTMLInputElement;

  function take() {
    const file = input.files?.[0];
    if (file) onfile(file);
    // So that the same file, mended, can be chosen again.
    input.value = '';
  }
</script>

<Button icon={Scroll} onclick={() => input.click()}>{label}</Button>
<input bind:this={input} type="file" hidden onchange={take} />
