<!-- @component A number of men of one kind, by slider or by figure. -->
<script lang="ts">
  import Crossbow from '~icons/game-icons/crossbow';
  import Knight from '~icons/game-icons/mounted-knight';
  import Pikeman from '~icons/game-icons/pikeman';
  import Trebuchet from '~icons/game-icons/trebuchet';
  import Stepper from '../../ui/Stepper.svelte';
  import type { KINDS } from '../words';

  interface Props {
    kind: (typeof KINDS)[number];
    value: number;
    max: number;
    note: string;
  }
  let { kind, value = $bindable(), max, note }: Props = $props();
  const Icon = $derived({ knights: Knight, pikemen: Pikeman, missile: Crossbow, specialists: Trebuchet }[kind.id]);
</script>

<div class="troop">
  <Icon />
  <span class="name"><b>{kind.name}</b> <span class="soft small">{note}</span></span>
  <input
    type="range"
    aria-label="{kind.name}, by slider"
    min="0"
    {max}
    step={kind.id === 'knights' ? 1 : kind.step}
    {value}
    oninput={(event) => (value = event.currentTarget.valueAsNumber)}
  />
  <span class="count"><Stepper bind:value label={kind.name} {max} step={kind.step} /></span>
</div>

<style>
  .troop {
    display: grid;
    grid-template: 'icon name count' 'icon slider count' / auto minmax(0, 1fr) 7.6rem;
    gap: 0 0.6rem;
    align-items: center;
  }
  .troop > :global(svg) {
    grid-area: icon;
    font-size: 1.6rem;
    color: var(--ink-soft);
  }
  .name {
    line-height: 1.1;
  }
  .name span {
    white-space: nowrap;
  }
  input {
    grid-area: slider;
    min-height: 1.4rem;
    margin: 0;
  }
  .count {
    grid-area: count;
  }
  .count :global(input) {
    width: 3.3rem !important;
  }
</style>
