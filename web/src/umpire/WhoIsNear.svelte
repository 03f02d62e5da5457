<!-- B32: which friends stand near enough to be shaken. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import { capital, counted } from '../ui/words';

  interface Props {
    /** By their places on the sheet. */
    units: number[];
    nameOf: (unit: number) => string;
    onanswer: (units: number[]) => void;
  }

  let { units, nameOf, onanswer }: Props = $props();
  let near = $state<number[]>([]);
</script>

<div role="group" aria-label="Who stands near">
  {#each units as unit (unit)}
    <label class="tick"><input type="checkbox" value={unit} bind:group={near} />{capital(nameOf(unit))}</label>
  {/each}
</div>
<Button kind="primary" onclick={() => onanswer([...near])}>
  {near.length ? `Test the nerve of ${counted(near.length, 'unit')}` : 'None of them is so near'}
</Button>
