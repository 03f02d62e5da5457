<!-- A stepper with its name above it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Stepper from '../ui/Stepper.svelte';

  let { value = $bindable(), ...rest }: ComponentProps<typeof Stepper> = $props();
</script>

<div class="field">
  <span class="small soft" aria-hidden="true">{rest.label}</span>
  <Stepper bind:value {...rest} />
</div>
