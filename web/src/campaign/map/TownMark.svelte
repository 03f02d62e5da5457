<!-- @component A fortress as SVG shapes, standing on the origin. -->
<script lang="ts">
  import type { FortressKind } from '../../api/types';
  import { TOWNS } from './towns';

  let { kind, roof = '#b9a27a' }: { kind: FortressKind; roof?: string | undefined } = $props();
  const town = $derived(TOWNS[kind]);
  const fills = $derived({ stone: '#fbf5e4', roof, dark: '#3a2c1c' });
</script>

<ellipse cx="1" rx={town.width / 2 + 3} ry="2.6" fill="#4a3a2640" />
{#each town.parts as [paint, path], index (index)}
  <path
    d={path}
    fill={fills[paint]}
    stroke={paint === 'dark' ? 'none' : '#3a2c1c'}
    stroke-width="0.9"
    stroke-linejoin="round"
  />
{/each}
