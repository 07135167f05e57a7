import { mount } from 'svelte';
import App from './App.svelte';
import { settings } from './settings.ts';
import './styles/tokens.css';
import './styles/base.css';

await settings.open();
mount(App, { target: document.body });
