// What `scrimmage/engine` exports. It runs in browsers and in Node, and every name is for good.
export type { Fault } from '../engine/input/fault.js';
export type { Entity, Frame } from '../engine/frame.js';
export type { LoggedEvent, Moment } from '../engine/game.js';
export type { Highlight } from '../engine/log/highlights.js';
export type { MatchResult, Replay } from '../engine/log/match-log.js';
export { readReplayFile, ReplayFileError, writeReplayFile } from '../engine/log/replay-file.js';
export type { Verification } from '../engine/log/verify.js';
export type { ProgramLog } from '../engine/programs/commands.js';
export type { Scene } from '../engine/scene.js';
export type { Side } from '../engine/side.js';
export { playMatch, playSilently, type PlayedMatch, type SilentResult } from './play.js';
export { highlightsOf, playBack, transcribe, verifyReplay } from './play.js';
export { MatchInputError, setUpMatch, type MatchInput } from './set-up-match.js';
export type { MatchSetup } from './setup.js';
export { startMatch, type SteppedMatch, type StepOrders } from './stepping.js';
