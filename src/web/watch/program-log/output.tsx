import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Schemas } from '../../api/api.js';
import { count } from '../../format.js';
import { moveFocus, scrollToCurrent } from '../player/play-by-play.js';
import type { Playhead } from '../player/use-playback.js';

/** The ticks that are listed on each side of the playhead. */
const REACH = 50;

interface OutputProps {
  log: Schemas['ProgramLog'];
  playhead: Playhead;
}

/** What a program printed. The latest is marked, and a click on any leads to its tick. */
export function Output({ log, playhead }: OutputProps): VNode {
  const { output, isOutputCut, program } = log;
  const list = useRef<HTMLOListElement>(null);
  const current = output.findLast(({ tick }) => tick <= playhead.tick);
  const place = current ? output.indexOf(current) : 0;
  useLayoutEffect(() => scrollToCurrent(list.current), [current]);
  const printer = program.language === 'python' ? 'print(…)' : 'console.log(…)';
  return (
    <section class="program-output" aria-label="Output">
      <h2>Output</h2>
      {output.length === 0 ? (
        <p class="muted">
          It printed nothing. Use <code>{printer}</code> to see what it is thinking.
        </p>
      ) : (
        <ol ref={list} onKeyDown={moveFocus}>
          {output.slice(Math.max(0, place - REACH), place + REACH).map((entry) => (
            <li key={entry.tick} class={entry.tick > playhead.tick ? 'later' : undefined}>
              <button
                type="button"
                aria-current={entry === current}
                tabIndex={entry === output[place] ? 0 : -1}
                onClick={() => playhead.pauseAt(entry.tick)}
              >
                <span class="number muted">Tick {count(entry.tick)}</span>
                <samp>{entry.text.trimEnd()}</samp>
              </button>
            </li>
          ))}
        </ol>
      )}
      {isOutputCut && (
        <p class="muted">
          It printed more than is kept, so the output ends at tick {count(output.at(-1)?.tick ?? 0)}
          . Print less, or only at the ticks that matter.
        </p>
      )}
    </section>
  );
}
