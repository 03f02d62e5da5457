<script lang="ts">
  import Export from '~icons/game-icons/tied-scroll';
  import { messageOf } from '../api/client';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { counted } from '../ui/words';

  let isBusy = $state(false);
  let said = $state('');
  let fault = $state('');

  async function save() {
    if (isBusy) return;
    [isBusy, said, fault] = [true, '', ''];
    try {
      const { games, files, faults } = await (await import('./archive')).exportAll();
      const own = files ? ` and ${counted(files, 'file')} of your own` : '';
      said = games + files ? `Exported ${counted(games, 'game')}${own}.` : 'There is nothing to export.';
      if (faults.length) fault = `Left out:\n${faults.join('\n')}`;
    } catch (error) {
      fault = messageOf(error);
    }
    isBusy = false;
  }
</script>

<div class="row">
  <Button small icon={Export} onclick={save}>Export everything</Button>
  {#if isBusy || said}<span class="small" role="status">{isBusy ? 'Packing…' : said}</span>{/if}
</div>
<Notice text={fault} />
