/** A game's chronicle, which is fetched again only when another year has ended. */
import { messageOf } from '../../api/client';
import type { CampaignScene, ChronicleYear } from '../../api/types';
import type { LiveGame } from '../../game/live.svelte';

/** They outlast the screen, which is cleared away whenever it is covered. */
const fetched = new WeakMap<object, { edition: string; years: Promise<ChronicleYear[]> }>();

function fetchYears(game: LiveGame, edition: string): Promise<ChronicleYear[]> {
  const known = fetched.get(game);
  if (known?.edition === edition) return known.years;
  const years = game.api.get('/chronicle').then((chronicle) => chronicle.years);
  fetched.set(game, { edition, years });
  years.catch(() => fetched.delete(game));
  return years;
}

/** How many years are over, whatever moment of the past the board shows. */
export function yearsOver({ reply }: LiveGame): number {
  return (reply.view as CampaignScene).year - (reply.result ? 0 : 1);
}

/** Call it while a component starts. */
export function watchChronicle(gameOf: () => LiveGame, isWanted: () => boolean = () => true) {
  let heard = $state.raw<{ years?: ChronicleYear[]; fault?: string }>({});
  let tries = $state(0);
  const edition = $derived(isWanted() ? `${gameOf().reply.started} ${yearsOver(gameOf())} ${tries}` : undefined);
  $effect(() => {
    if (!edition) return;
    const wanted = edition;
    // The request reads the latest reply, which must not become a reason to ask again.
    const timer = setTimeout(async () => {
      const answer = await fetchYears(gameOf(), wanted).then(
        (years) => ({ years }),
        (error) => ({ fault: messageOf(error) }),
      );
      if (wanted === edition) heard = answer;
    });
    return () => clearTimeout(timer);
  });
  return {
    get years() {
      return heard.years;
    },
    get fault() {
      return heard.fault;
    },
    retry: () => (tries += 1),
  };
}
