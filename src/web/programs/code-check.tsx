import type { VNode } from 'preact';
import { api, faultsOf, unwrap } from '../api/api.js';
import type { GameId } from '../api/catalogue.js';
import { pause, useLoad, type Loading } from '../api/hooks.js';
import type { Code } from '../api/programs.js';
import type { Place, Problem } from './code/extensions.js';

const TYPING_PAUSE_MILLISECONDS = 700;
const PLACE_IN_MESSAGE = /^Line \d+, column \d+: /;

interface Complaint {
  message: string;
  line?: number | null;
  column?: number | null;
}

/** Those that have a place in the code. */
export function problemsIn(complaints: readonly Complaint[]): Problem[] {
  return complaints.flatMap(({ message, line, column }) =>
    line ? [{ message: message.replace(PLACE_IN_MESSAGE, ''), line, column }] : [],
  );
}

/** Asks the server about the code whenever the typing pauses. */
export function useCodeCheck(game: GameId, code: Code): Loading<Problem[]> {
  return useLoad(
    async (signal) => {
      if (code.source.trim() === '') return [{ line: 1, message: 'Define decide(sight) here.' }];
      await pause(TYPING_PAUSE_MILLISECONDS, signal);
      const body = { game, ...code };
      const { errors } = await unwrap(api.POST('/v1/programs/validate', { body, signal }));
      return problemsIn(errors.map((fault) => ({ ...fault, line: fault.line ?? 1 })));
    },
    [game, code],
  );
}

interface CheckStatusProps {
  check: Loading<Problem[]>;
  problems: readonly Problem[];
  goTo: (place: Place) => void;
}

export function CheckStatus({ check, problems, goTo }: CheckStatusProps): VNode {
  return (
    <div class="check-status" role="status" aria-label="Problems">
      {problems.map((problem, index) => (
        <button key={index} type="button" class="danger" onClick={() => goTo(problem)}>
          <span>
            <u>Line {problem.line}</u>: {problem.message}
          </span>
        </button>
      ))}
      {problems.length === 0 && check.value && <p class="muted">Ready to run.</p>}
      {check.error && (
        <p class="muted">The code could not be checked. {faultsOf(check.error)[0]?.message}</p>
      )}
    </div>
  );
}
