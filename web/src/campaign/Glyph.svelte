<!-- @component The icon for one of the campaign's fixed words. -->
<script lang="ts">
  import { iconOf } from './icons';

  let { of }: { of: string } = $props();
  const Icon = $derived(iconOf(of));
</script>

<Icon />
