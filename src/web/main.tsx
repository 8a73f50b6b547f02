// First, so that each page's own styles come after these.
import './shell/base.css';
import { render } from 'preact';
import { reloadOnNewCredential } from './api/credentials.js';
import { App } from './shell/app.js';

reloadOnNewCredential();
render(<App />, document.body);
