/** What the playground opens on. Each operation runs as it stands. */
export const PLAYGROUND_EXAMPLES = `# Press the run button and pick an example.
# If the server has a key, put {"Authorization": "Bearer KEY"} under Headers.

mutation PlayAMatch {
  submitMatch(
    waitSeconds: 10
    input: {
      seed: "demo"
      game: {
        rpg: {
          home: { members: [{ class: "FIGHTER" }, { class: "FIGHTER" }, { class: "MAGE" }] }
          away: { random: true }
        }
      }
    }
  ) {
    id
    status
    result { winner reason ticks homeScore awayScore logHash }
    events(first: 5) { items { tick type text } }
  }
}

query SeeAnEnemyBeforeRecruiting {
  randomEntrant(input: { game: { rpg: { rules: { gold: 1200 } } } }) {
    entrant
    cost
  }
}

mutation SaveATeam {
  createTeam(
    input: {
      name: "Night Watch"
      game: { rpg: { members: [{ class: "NECROMANCER" }, { class: "BERSERKER", name: "Ulf" }] } }
    }
  ) {
    id
    record { played won lost drawn }
  }
}

mutation PlayYourOwnProgram {
  submitMatch(
    waitSeconds: 10
    input: {
      game: {
        battleBots: {
          home: {
            weapon: { range: 4 }
            program: {
              language: "javascript"
              source: "function decide(s) { return { face: s.enemy, drive: s.gap > 3.5 ? 1 : -1 } }"
            }
          }
          away: { random: true }
        }
      }
    }
  ) {
    id
    home { program { name language hash } }
    result { winner reason ticks }
  }
}

query ReplayTheLatestMatch {
  matches(first: 1, status: COMPLETED) {
    items {
      scene { width height entities { entityId name role } }
      frames(toTick: 1) { items { tick entities { entityId x y activity stats { name value max } } } }
      events(first: 10) {
        items {
          text
          ... on RpgStrikeEvent { actor target damage }
        }
      }
    }
  }
}

query ListTheRules {
  games { items { id title rules { name default min max description } } }
}
`;
