import { boolean, integer, json, number, object, oneOf, text } from '../../engine/input/fields.js';
import { PROGRAM_REFERENCE } from '../../engine/programs/program.js';
import { FAILURE_CAUSES } from '../../engine/programs/sandbox.js';
import { SIDE } from '../../engine/side.js';
import { Arguments, complete, given, Output } from '../../platform/shapes/shape.js';
import { MAX_TICK } from './replay.shapes.js';

@Arguments()
export class ProgramLogQuery extends given({
  side: oneOf('The side that the program played.', SIDE),
  tick: integer('Also tells what it saw and answered in this tick.', {
    optional: true,
    min: 0,
    max: MAX_TICK,
  }),
}) {}

@Output('ProgramOutput', 'What a program printed in one tick.')
class OutputView extends complete({
  tick: integer('The tick.'),
  text: text('The text, with its line feeds.'),
}) {}

@Output('ProgramError', 'Why a program forfeited.')
class ErrorView extends complete({
  cause: text(`One of ${Object.keys(FAILURE_CAUSES).join(', ')}.`),
  tick: integer('The tick in which it failed.'),
  message: text('What went wrong, for its author to read.'),
  line: integer('The line of its source, from 1, if that is known.', { optional: true }),
  column: integer('The column, from 1, if that is known.', { optional: true }),
}) {}

@Output('ProgramDecision', 'What a program saw and answered in one tick.')
class DecisionView extends complete({
  tick: integer('The tick.'),
  sight: json('What `decide` was given. Null if it had nothing to decide.', { optional: true }),
  orders: json('Its orders as they were accepted. Null if it gave none.', { optional: true }),
}) {}

@Output('ProgramLog', "What only a program's owner and MANAGE may read of a match.")
export class ProgramLogView extends complete({
  side: oneOf('The side that it played.', SIDE),
  program: object('Which program it was.', PROGRAM_REFERENCE),
  fuel: number('The fuel that it burnt in all.'),
  mostFuel: number('The most that it burnt in one tick.'),
  output: object('What it printed, in order.', OutputView, { list: true }),
  isOutputCut: boolean('True if it printed more than is kept.'),
  error: object('Null unless it forfeited.', ErrorView, { optional: true }),
  decision: object('Null unless a `tick` was asked for.', DecisionView, { optional: true }),
}) {}

export const PROGRAM_LOG_SUMMARY =
  "A program's output, fuel and error in a completed match. Only for its owner and MANAGE.";
