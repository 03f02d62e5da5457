<!-- @component The question that is awaited, in the engine's words, and what bears on it. -->
<script lang="ts">
  import { capital } from '../../ui/words';
  import { useCampaign } from '../state/campaign.svelte';

  const campaign = useCampaign();
  const { question } = $derived(campaign.realm.scene);
</script>

{#if question}
  <p>{capital(question.text)}</p>
  {#if question.notes.length}<p class="soft small">{question.notes.join(' ')}</p>{/if}
{/if}
