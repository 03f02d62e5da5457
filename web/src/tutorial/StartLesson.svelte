<script lang="ts">
  import { api, messageOf } from '../api/client';
  import { keep, keepToken } from '../api/kept';
  import { go } from '../router.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { loadLesson, type Progress } from './lesson';

  let { path }: { path: string[] } = $props();

  async function start(name = '') {
    const { newGame } = await loadLesson(name);
    const { id, host_token } = await api.post('/games', { body: newGame });
    keepToken(id, host_token);
    keep(`lesson.${id}`, { name, step: 0 } satisfies Progress);
    go(`game/${id}`, { replace: true });
  }
</script>

{#await start(path[0]) catch error}
  <Page title="The tutorial did not start" width={36}><Notice text={messageOf(error)} /></Page>
{/await}
