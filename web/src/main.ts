import { mount } from 'svelte';
import App from './App.svelte';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import { layGrain } from './ui/grain';

layGrain();
mount(App, { target: document.getElementById('app') ?? document.body });
