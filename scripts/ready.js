// Runs ahead of `npm start` and `npm test`, so that each is all a fresh clone needs.
import { buildIfNeeded, installIfNeeded } from './project.js';

installIfNeeded();
buildIfNeeded();
