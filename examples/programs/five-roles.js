// A whole team for Capture the Flag, with five kinds of player.
// Each kind is a function that says where one player should run.
const PLAYS = {
  RAIDER: raider,
  CATCHER: catcher,
  RESCUER: rescuer,
  DEFENDER: defender,
  INTERCEPTOR: interceptor,
};

export function decide(sight) {
  const orders = {};
  for (const me of sight.players) {
    if (me.status !== 'FREE') continue;
    const play = PLAYS[me.role] ?? raider;
    const goal = me.hasFlag ? dodge(me, sight, sight.base) : play(me, sight);
    if (goal) orders[me.id] = { moveTo: goal, sprint: me.hasFlag };
  }
  return orders;
}

// Goes for the enemy's flag. Until that is found, the playbook searches for it.
function raider(me, sight) {
  return sight.enemyFlag && dodge(me, sight, sight.enemyFlag);
}

// Hunts whoever is in our territory, unless the rescuer itself needs rescuing.
function catcher(me, sight) {
  if (prisoners(sight).some((mate) => mate.role === 'RESCUER')) return rescuer(me, sight);
  const intruder = nearest(me, intruders(sight));
  return intruder ? cutOff(me, intruder) : inFrontOf(sight.flag, sight, 150);
}

// Frees team-mates from jail, and waits by the line while there are none.
function rescuer(me, sight) {
  const post = { x: sight.lineX - 20 * sight.forward, y: sight.enemyJail.y };
  return dodge(me, sight, nearest(me, prisoners(sight)) ?? post);
}

// Stays by our flag, and meets those who come near it.
function defender(me, sight) {
  const intruder = nearest(sight.flag, intruders(sight));
  const isNear = intruder && distance(intruder, sight.flag) < 150;
  return isNear ? cutOff(me, intruder) : inFrontOf(sight.flag, sight, 45);
}

// Waits on the way out, and goes after whoever has our flag.
function interceptor(me, sight) {
  const thief = sight.enemies.find((enemy) => enemy.hasFlag);
  return thief ? cutOff(me, thief) : inFrontOf(sight.flag, sight, 250);
}

// Heads for a goal, but swerves round each enemy that could catch us and is not well behind.
function dodge(me, sight, goal) {
  const way = distance(me, goal);
  if (way < 30 || !(me.hasFlag || isAbroad(me, sight))) return goal;
  const dx = (goal.x - me.x) / way;
  const dy = (goal.y - me.y) / way;
  let swerve = 0;
  for (const enemy of sight.enemies) {
    if (enemy.status !== 'FREE' || enemy.recoveryTicks > 10) continue;
    const ahead = (enemy.x - me.x) * dx + (enemy.y - me.y) * dy;
    const aside = (enemy.y - me.y) * dx - (enemy.x - me.x) * dy;
    const nearness = 1 - distance(me, enemy) / 120;
    if (ahead > -15 && nearness > 0) swerve += (aside > 0 ? -5 : 5) * nearness;
  }
  return {
    x: Math.min(Math.max(me.x + (dx - dy * swerve) * 20, 0), sight.rules.fieldWidth),
    y: Math.min(Math.max(me.y + (dy + dx * swerve) * 20, 0), sight.rules.fieldHeight),
  };
}

// Aims ahead of a runner: the farther off it is, the farther ahead.
function cutOff(me, enemy) {
  const ticks = distance(me, enemy) / 5;
  return { x: enemy.x + enemy.vx * ticks, y: enemy.y + enemy.vy * ticks };
}

function prisoners(sight) {
  return sight.players.filter((mate) => mate.status === 'JAILED');
}

function intruders(sight) {
  return sight.enemies.filter(
    (enemy) => enemy.status === 'FREE' && enemy.graceTicks === 0 && !isAbroad(enemy, sight),
  );
}

// Whether a place is in the enemy's territory.
function isAbroad(place, sight) {
  return (place.x - sight.lineX) * sight.forward > 0;
}

function inFrontOf(place, sight, way) {
  return { x: place.x + way * sight.forward, y: place.y };
}

function nearest(place, others) {
  return others.toSorted((one, other) => distance(place, one) - distance(place, other))[0];
}

function distance(one, other) {
  const dx = one.x - other.x;
  const dy = one.y - other.y;
  return Math.sqrt(dx * dx + dy * dy);
}
