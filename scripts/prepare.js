// npm runs this after an install and before it packs, as it does for an install from git.
import { buildIfNeeded, hasCompiler } from './project.js';

if (hasCompiler()) buildIfNeeded();
else console.error('Not building: development dependencies are not installed.');
