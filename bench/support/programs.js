/** For Capture the Flag. Every player has an order in every tick: find the flag, and bring it home. */
export const SIMPLE_PROGRAMS = {
  javascript: `function decide(sight) {
  const orders = {};
  for (const player of sight.players) {
    const goal = player.hasFlag ? sight.base : (sight.enemyFlag ?? sight.enemyJail);
    orders[player.id] = { moveTo: goal };
  }
  return orders;
}`,
  python: `def decide(sight):
    orders = {}
    for player in sight["players"]:
        goal = sight["base"] if player["hasFlag"] else sight["enemyFlag"] or sight["enemyJail"]
        orders[player["id"]] = {"moveTo": goal}
    return orders
`,
};
