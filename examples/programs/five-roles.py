# A whole team for Capture the Flag, with five kinds of player.
# Each kind is a function that says where one player should run.
import math


def decide(sight):
    orders = {}
    for me in sight["players"]:
        if me["status"] != "FREE":
            continue
        play = PLAYS.get(me["role"], raider)
        goal = dodge(me, sight, sight["base"]) if me["hasFlag"] else play(me, sight)
        if goal:
            orders[me["id"]] = {"moveTo": goal, "sprint": me["hasFlag"]}
    return orders


def raider(me, sight):
    """Goes for the enemy's flag. Until that is found, the playbook searches for it."""
    return sight["enemyFlag"] and dodge(me, sight, sight["enemyFlag"])


def catcher(me, sight):
    """Hunts whoever is in our territory, unless the rescuer itself needs rescuing."""
    if any(mate["role"] == "RESCUER" for mate in prisoners(sight)):
        return rescuer(me, sight)
    intruder = nearest(me, intruders(sight))
    return cut_off(me, intruder) if intruder else in_front_of(sight["flag"], sight, 150)


def rescuer(me, sight):
    """Frees team-mates from jail, and waits by the line while there are none."""
    post = {"x": sight["lineX"] - 20 * sight["forward"], "y": sight["enemyJail"]["y"]}
    return dodge(me, sight, nearest(me, prisoners(sight)) or post)


def defender(me, sight):
    """Stays by our flag, and meets those who come near it."""
    intruder = nearest(sight["flag"], intruders(sight))
    is_near = intruder and distance(intruder, sight["flag"]) < 150
    return cut_off(me, intruder) if is_near else in_front_of(sight["flag"], sight, 45)


def interceptor(me, sight):
    """Waits on the way out, and goes after whoever has our flag."""
    for enemy in sight["enemies"]:
        if enemy["hasFlag"]:
            return cut_off(me, enemy)
    return in_front_of(sight["flag"], sight, 250)


PLAYS = {
    "RAIDER": raider,
    "CATCHER": catcher,
    "RESCUER": rescuer,
    "DEFENDER": defender,
    "INTERCEPTOR": interceptor,
}


def dodge(me, sight, goal):
    """Heads for a goal, but swerves round each enemy that could catch us and is not well behind."""
    way = distance(me, goal)
    if way < 30 or not (me["hasFlag"] or is_abroad(me, sight)):
        return goal
    dx = (goal["x"] - me["x"]) / way
    dy = (goal["y"] - me["y"]) / way
    swerve = 0
    for enemy in sight["enemies"]:
        if enemy["status"] != "FREE" or enemy["recoveryTicks"] > 10:
            continue
        ahead = (enemy["x"] - me["x"]) * dx + (enemy["y"] - me["y"]) * dy
        aside = (enemy["y"] - me["y"]) * dx - (enemy["x"] - me["x"]) * dy
        nearness = 1 - distance(me, enemy) / 120
        if ahead > -15 and nearness > 0:
            swerve += (-5 if aside > 0 else 5) * nearness
    return {
        "x": min(max(me["x"] + (dx - dy * swerve) * 20, 0), sight["rules"]["fieldWidth"]),
        "y": min(max(me["y"] + (dy + dx * swerve) * 20, 0), sight["rules"]["fieldHeight"]),
    }


def cut_off(me, enemy):
    """Aims ahead of a runner: the farther off it is, the farther ahead."""
    ticks = distance(me, enemy) / 5
    return {"x": enemy["x"] + enemy["vx"] * ticks, "y": enemy["y"] + enemy["vy"] * ticks}


def prisoners(sight):
    return [mate for mate in sight["players"] if mate["status"] == "JAILED"]


def intruders(sight):
    return [
        enemy
        for enemy in sight["enemies"]
        if enemy["status"] == "FREE" and enemy["graceTicks"] == 0 and not is_abroad(enemy, sight)
    ]


def is_abroad(place, sight):
    """Whether a place is in the enemy's territory."""
    return (place["x"] - sight["lineX"]) * sight["forward"] > 0


def in_front_of(place, sight, way):
    return {"x": place["x"] + way * sight["forward"], "y": place["y"]}


def nearest(place, others):
    return min(others, key=lambda other: distance(place, other)) if others else None


def distance(one, other):
    dx = one["x"] - other["x"]
    dy = one["y"] - other["y"]
    return math.sqrt(dx * dx + dy * dy)
