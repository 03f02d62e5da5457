<!-- @component A place's name, which points at it on the map and goes there when pressed. -->
<script lang="ts">
  import { useDesk } from './desk.svelte';
  import type { Place } from './realm';

  let { place, name }: { place: Place; name?: string } = $props();
  const desk = useDesk();
</script>

<button
  type="button"
  onclick={() => desk.visit(place)}
  onpointerenter={(event) => event.pointerType === 'mouse' && desk.point(place)}
  onpointerleave={() => desk.point(undefined)}
>
  {name ?? desk.realm.locate(place)?.name}
</button>

<style>
  button {
    padding: 0;
    font-weight: 700;
    text-align: left;
    text-decoration: underline dotted var(--ink-soft);
    text-underline-offset: 3px;
    cursor: pointer;
    background: none;
    border: 0;
  }
  button:hover {
    color: var(--gules);
  }
</style>
