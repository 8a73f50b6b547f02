const RANDOM = { random: true };
const party = (...classes: string[]): object => ({
  members: classes.map((name) => ({ class: name })),
});
const BATTLE = { rpg: { home: party('FIGHTER', 'FIGHTER', 'MAGE'), away: RANDOM } };
const DUEL = { battleBots: { home: { name: 'Zap', weapon: { damage: 3 } }, away: RANDOM } };
const KITER = {
  game: 'battleBots',
  language: 'javascript',
  source: 'function decide(s) { return { face: s.enemy, drive: s.gap > 3.5 ? 1 : -1 } }',
};

/**
 * The body that /docs offers for each operation, by the name of its shape. Each works as it stands.
 * The page's own would have every field filled in, and many fields exclude each other.
 */
export const REST_EXAMPLES: Record<string, object> = {
  MatchInput: { seed: 'demo', game: BATTLE },
  MatchBatchInput: { matches: [{ game: BATTLE }, { game: DUEL }] },
  ExperimentInput: { trials: 1000, game: BATTLE },
  SearchInput: { top: 3, trials: 10_000, game: { rpg: { rules: { gold: 600 } } } },
  SaveMegaBotInput: { name: 'BattleMegaBot' },
  TournamentInput: {
    name: 'Spring Cup',
    format: 'ROUND_ROBIN',
    game: { rpg: { entrants: [party('FIGHTER', 'FIGHTER', 'MAGE'), RANDOM, RANDOM] } },
  },

  RandomEntrantInput: { game: { rpg: { rules: { gold: 1200 } } } },
  ValidateEntrantInput: { game: { rpg: { entrant: party('ARCHMAGE'), rules: { gold: 1200 } } } },
  ImportEntrantsInput: { dryRun: true, text: 'team,class\nOwls,FIGHTER\nOwls,MAGE\n' },

  CreateTeamInput: { name: 'Night Watch', game: { rpg: party('NECROMANCER', 'BERSERKER') } },
  UpdateTeamInput: { color: 'teal' },
  CreateCharacterInput: { name: 'Ulf', class: 'BERSERKER' },
  UpdateCharacterInput: { name: 'Ulf the Bold' },
  CreateCharacterClassInput: {
    name: 'Squire',
    cost: 100,
    health: 50,
    strength: 10,
    abilities: ['STRIKE'],
  },
  UpdateCharacterClassInput: { cost: 120 },
  CreateAbilityInput: {
    name: 'First Aid',
    manaCost: 20,
    target: 'ALLY',
    effects: [{ type: 'HEAL', amount: 300 }],
  },
  UpdateAbilityInput: { name: 'Second Aid' },
  CreateBotInput: { name: 'Zap', tactic: 'KITE', weapon: { damage: 3 } },
  UpdateBotInput: { tactic: 'HOLD' },
  CreateWeaponInput: { name: 'Zapper', damage: 2 },
  WeaponInput: { name: 'Long Zapper' },
  CreateChassisInput: { name: 'Tin', health: 3 },
  ChassisInput: { radius: 0.75 },

  CreateProgramInput: { name: 'Kiter', ...KITER },
  UpdateProgramInput: { source: 'function decide(s) { return { face: s.enemy, drive: 1 } }' },
  ValidateProgramInput: KITER,

  CreateUserInput: { name: 'Ada', externalId: 'account-1815' },
  UpdateUserInput: { name: 'Ada Lovelace' },
  CreateUserTokenInput: { expiresInSeconds: 3600 },
  ImportUsersInput: { dryRun: true, text: 'name,externalId\nAlan Turing,1912\n' },

  CreateLeagueInput: { name: 'Period 3', game: { rpg: { rules: { gold: 1200 } } } },
  UpdateLeagueInput: { closesAt: '2099-03-01T17:00:00Z' },
  LeagueEntryInput: { game: { rpg: { entrant: party('ARCHMAGE', 'NECROMANCER', 'MAGE') } } },
  JoinLeagueInput: { joinCode: 'K7Q-MX3-PD9', name: 'Ada' },
  AddLeagueMembersInput: { userIds: ['USER_ID'] },
  ChallengeInput: { opponentId: 'USER_ID' },

  CreateWebhookInput: { url: 'https://games.example/hooks', events: ['match.completed'] },
  UpdateWebhookInput: { events: ['match.completed', 'match.failed'] },
  RotateWebhookSecretInput: { overlapSeconds: 3600 },
  CreateWorkspaceInput: { name: 'Night School' },
  CreateKeyInput: { name: 'Web page', scopes: ['SUBMIT'] },
};
