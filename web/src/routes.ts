import Book from '~icons/game-icons/open-book';
import type { Route } from './router.svelte';

/** Every screen, each loaded when it is first opened. */
export const ROUTES: Route[] = [
  { word: '', load: () => import('./home/Home.svelte') },
  { word: 'new', load: () => import('./home/NewGame.svelte') },
  { word: 'credits', load: () => import('./home/Credits.svelte') },
  { word: 'game', load: () => import('./game/GameScreen.svelte') },
  { word: 'join', load: () => import('./online/Join.svelte') },
  { word: 'learn', load: () => import('./tutorial/StartLesson.svelte') },
  {
    word: 'rules',
    load: () => import('./rules/RulesScreen.svelte'),
    tool: { name: 'Rulebook', about: 'Both games, rule by rule.', icon: Book },
  },
];
