// First, so that each page's own styles come after these.
import './shell/base.css';
import { render } from 'preact';
import { App } from './shell/app.js';

render(<App />, document.body);
