<!-- A number that the server may refuse. It shows what is asked for until the answer is in and the box is left. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Count from '../tools/Count.svelte';

  interface Props extends Omit<ComponentProps<typeof Count>, 'onchange'> {
    onchange: (value: number) => Promise<unknown>;
  }

  let { value, onchange, ...rest }: Props = $props();
  let asked = $state<number>();
  let unanswered = 0;
  let isTyping = false;

  async function ask(wanted: number) {
    asked = wanted;
    unanswered++;
    await onchange(wanted);
    unanswered--;
    if (!unanswered && !isTyping) asked = undefined;
  }

  function leave() {
    isTyping = false;
    if (!unanswered) asked = undefined;
  }
</script>

<div oninputcapture={() => (isTyping = true)} onfocusout={leave}>
  <Count bind:value={() => asked ?? value, ask} {...rest} />
</div>
