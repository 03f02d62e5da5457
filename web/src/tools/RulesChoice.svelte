<!-- The numbers that a tool reckons by: the built-in ones, a set saved on this server, or a file. -->
<script lang="ts">
  import { api, messageOf } from '../api/client';
  import type { Catalogue } from '../api/types';
  import Cited from '../rules/Cited.svelte';
  import Notice from '../ui/Notice.svelte';
  import { spelt } from '../ui/words';
  import FileButton from './FileButton.svelte';
  import FullGameTick from './FullGameTick.svelte';
  import { savedRules, type HouseRules } from './rules';

  let { catalogue, value = $bindable() }: { catalogue: Catalogue; value: HouseRules } = $props();
  let fault = $state('');
  /** No id has a full stop in it. */
  const FILE = '.file';

  async function open(file: File) {
    try {
      const rules = await api.post('/rules/read', { body: file, query: { name: file.name } });
      [value.file, value.saved, fault] = [{ name: file.name, rules }, null, ''];
    } catch (error) {
      fault = messageOf(error);
    }
  }

  function choose(id: string) {
    if (id !== FILE) [value.file, value.saved, fault] = [null, id || null, ''];
  }

  const chosen = () => (value.file ? FILE : (savedRules(catalogue).find(({ id }) => id === value.saved)?.id ?? ''));
</script>

<div class="row choice">
  <label class="field">
    <span class="small soft">Rules</span>
    <select bind:value={chosen, choose}>
      <option value="">The built-in rules</option>
      {#each savedRules(catalogue) as { id } (id)}<option value={id}>{spelt(id)}</option>{/each}
      {#if value.file}<option value={FILE}>{value.file.name}</option>{/if}
    </select>
  </label>
  <FileButton label="Open a rules file" onfile={open} />
</div>
<Notice text={fault} />
<FullGameTick bind:checked={value.full} />
<label class="tick">
  <input type="checkbox" bind:checked={value.zeroHolds} /><span>
    <Cited text="A morale score of exactly 0 holds (B24)" />
  </span>
</label>

<style>
  .choice {
    align-items: end;
  }
</style>
