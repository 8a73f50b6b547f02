import type { VNode } from 'preact';
import { SideName } from '../../../components/side-name.js';
import { count, words } from '../../../format.js';
import { Gauge, SideShape } from '../../../stage/figures.js';
import type { Entity, Scene, Side } from '../../../stage/moment.js';
import { Meter } from '../../../stage/panels.js';
import { Marker } from '../../../stage/pitch.js';
import { profileOf, shareOf, sideClass, statOf, valueOf } from '../../../stage/reading.js';

interface BotProps {
  scene: Scene;
  bot: Entity;
}

/** A bot of radius 10 that faces right. */
export function Machine({ side, heading = 0 }: { side?: Side | null; heading?: number }): VNode {
  return (
    <g class={`machine ${sideClass(side)}`}>
      <g transform={`rotate(${heading})`}>
        <path class="tracks" d="M-8.5-10h17v5h-17zm0 15h17v5h-17z" />
        <path class="treads" d="M-8-7.5h16m-16 15h16" />
      </g>
      <SideShape side={side} radius={7.5} />
      <g class="gun" transform={`rotate(${heading})`}>
        <path d="M0-1.5h11.5v-.8H14v4.6h-2.5v-.8H0z" />
        <circle r={3.6} />
      </g>
    </g>
  );
}

export function Bot({ scene, bot }: BotProps): VNode {
  const { radius } = profileOf(scene, bot.id);
  const isWreck = bot.activity === 'destroyed';
  return (
    <g class={sideClass(bot.side)} transform={`translate(${bot.x} ${bot.y})`}>
      {!isWreck && <circle class="weapon-range" r={radius + valueOf(bot, 'range')} />}
      <g class={isWreck ? 'wreck' : undefined} transform={`scale(${radius / 10})`}>
        {isWreck && <circle class="scorch" r={19} />}
        <Machine side={bot.side} heading={bot.heading} />
      </g>
    </g>
  );
}

/** The health and activity that follow a bot about, on the side away from its rival. */
export function BotTag({ scene, bot, isAbove }: BotProps & { isAbove: boolean }): VNode {
  const outwards = isAbove ? -1 : 1;
  const y = bot.y + outwards * profileOf(scene, bot.id).radius * 1.3;
  return (
    <Marker at={{ x: bot.x, y }} class={sideClass(bot.side)}>
      <Gauge y={outwards * 4 - 2} width={44} share={shareOf(bot, 'health')} />
      <text class="label" y={outwards * 15}>
        {words(bot.activity)}
      </text>
    </Marker>
  );
}

export function BotPanel({ scene, bot }: BotProps): VNode {
  const { name, role } = profileOf(scene, bot.id);
  const rechargeSeconds = (statOf(bot, 'charge')?.max ?? 0) * scene.tickSeconds;
  const facts = {
    Tactic: words(role ?? ''),
    Damage: valueOf(bot, 'damage'),
    Range: `${valueOf(bot, 'range')} ${scene.unit}`,
    Accuracy: `${valueOf(bot, 'accuracyPercent')}%`,
    Recharge: `${count(rechargeSeconds)} s`,
  };
  return (
    <section class={`bot-panel ${sideClass(bot.side)}`} aria-label={`${words(bot.side!)} bot`}>
      <h2 title={name}>
        <SideName side={bot.side!}>{name}</SideName>
      </h2>
      <p class="doing">{words(bot.activity)}</p>
      <div class="facts">
        <span aria-hidden="true">Health</span>
        <Meter entity={bot} name="health" />
        <span aria-hidden="true">Charge</span>
        <progress aria-label="Charge" value={shareOf(bot, 'charge')} />
      </div>
      <dl class="facts">
        {Object.entries(facts).flatMap(([term, value]) => [<dt>{term}</dt>, <dd>{value}</dd>])}
      </dl>
    </section>
  );
}
