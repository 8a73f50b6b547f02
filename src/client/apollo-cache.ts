// Generated from schema.graphql by "npm run schema".

/** For Apollo Client: `new InMemoryCache(apolloCacheConfig)`. */
export const apolloCacheConfig: {
  possibleTypes: Record<string, string[]>;
  typePolicies: Record<string, { keyFields?: false; merge?: true }>;
} = {
  "possibleTypes": {
    "MatchEvent": [
      "BattleBotsDecisionEvent",
      "BattleBotsDestroyedEvent",
      "BattleBotsShotEvent",
      "CaptureTheFlagCaughtEvent",
      "CaptureTheFlagChangedTeamEvent",
      "CaptureTheFlagFlagCapturedEvent",
      "CaptureTheFlagFlagDroppedEvent",
      "CaptureTheFlagFlagFoundEvent",
      "CaptureTheFlagFlagReturnedEvent",
      "CaptureTheFlagFlagTakenEvent",
      "CaptureTheFlagFreedEvent",
      "CaptureTheFlagJailedEvent",
      "CaptureTheFlagOutOfBoundsEvent",
      "CaptureTheFlagTiredEvent",
      "MatchEndedEvent",
      "ProgramFailedEvent",
      "RpgAbilityEvent",
      "RpgArrowEvent",
      "RpgBerserkEvent",
      "RpgCalmEvent",
      "RpgDamageEvent",
      "RpgDeathEvent",
      "RpgDrainEvent",
      "RpgHealEvent",
      "RpgKaboomEvent",
      "RpgKaboomHitEvent",
      "RpgMeditationEvent",
      "RpgPoisonDamageEvent",
      "RpgPoisonEvent",
      "RpgRaiseEvent",
      "RpgRestEvent",
      "RpgShieldEvent",
      "RpgShieldHitEvent",
      "RpgSongEvent",
      "RpgSpellEvent",
      "RpgStatChangeEvent",
      "RpgStatRestoredEvent",
      "RpgStrikeEvent",
      "RpgStunEvent",
      "RpgStunnedEvent",
      "RpgWaitEvent",
      "TurboTagBonusEvent",
      "TurboTagGoalAttemptEvent",
      "TurboTagGoalEvent",
      "TurboTagHalfEndedEvent",
      "TurboTagInterceptionEvent",
      "TurboTagJumpBallEvent",
      "TurboTagOutOfBoundsEvent",
      "TurboTagPassCaughtEvent",
      "TurboTagPassEvent",
      "TurboTagPickupEvent",
      "TurboTagRestartEvent",
      "TurboTagSaveEvent",
      "TurboTagTagEvent",
      "TurboTagTagMissedEvent",
      "TurboTagTurnoverEvent"
    ],
    "Run": [
      "Experiment",
      "Match",
      "Search",
      "Tournament"
    ]
  },
  "typePolicies": {
    "BattleBotsEntrantStatistics": {
      "keyFields": false
    },
    "BattleBotsStatistics": {
      "merge": true
    },
    "CaptureTheFlagEntrantStatistics": {
      "keyFields": false
    },
    "CaptureTheFlagRoster": {
      "merge": true
    },
    "CaptureTheFlagSideStatistics": {
      "merge": true
    },
    "CaptureTheFlagStatistics": {
      "merge": true
    },
    "Entity": {
      "keyFields": false
    },
    "EntrantRecord": {
      "merge": true
    },
    "Equilibrium": {
      "merge": true
    },
    "EquilibriumBuild": {
      "merge": true
    },
    "Estimate": {
      "merge": true
    },
    "ExampleMatch": {
      "merge": true
    },
    "ExampleMatches": {
      "merge": true
    },
    "ExperimentResult": {
      "merge": true
    },
    "Highlights": {
      "merge": true
    },
    "ImportedEntrant": {
      "keyFields": false
    },
    "LeaderboardEntry": {
      "keyFields": false
    },
    "LeagueStanding": {
      "merge": true
    },
    "MatchResult": {
      "merge": true
    },
    "MatchSide": {
      "keyFields": false,
      "merge": true
    },
    "MatchStatistics": {
      "merge": true
    },
    "Prices": {
      "merge": true
    },
    "ProgramReference": {
      "merge": true
    },
    "RankedEntrant": {
      "keyFields": false
    },
    "Rating": {
      "merge": true
    },
    "RpgEntrantStatistics": {
      "keyFields": false
    },
    "RpgRoster": {
      "merge": true
    },
    "RpgStatistics": {
      "merge": true
    },
    "RunError": {
      "merge": true
    },
    "Scene": {
      "merge": true
    },
    "SceneEntity": {
      "keyFields": false
    },
    "SceneSide": {
      "merge": true
    },
    "ScoredEntrant": {
      "keyFields": false
    },
    "SearchContender": {
      "keyFields": false,
      "merge": true
    },
    "SearchResult": {
      "merge": true
    },
    "Spread": {
      "merge": true
    },
    "TeamRoster": {
      "merge": true
    },
    "TournamentEntrant": {
      "keyFields": false,
      "merge": true
    },
    "TournamentResult": {
      "merge": true
    },
    "TurboTagEntrantStatistics": {
      "keyFields": false
    },
    "TurboTagRoster": {
      "merge": true
    },
    "TurboTagScore": {
      "merge": true
    },
    "TurboTagStatistics": {
      "merge": true
    },
    "TypedBattleBotsMatch": {
      "merge": true
    },
    "TypedBattleBotsRules": {
      "merge": true
    },
    "TypedBattleBotsSide": {
      "merge": true
    },
    "TypedCaptureTheFlagMatch": {
      "merge": true
    },
    "TypedCaptureTheFlagRules": {
      "merge": true
    },
    "TypedCaptureTheFlagSide": {
      "merge": true
    },
    "TypedChassis": {
      "merge": true
    },
    "TypedConfig": {
      "merge": true
    },
    "TypedEntrant": {
      "merge": true
    },
    "TypedExample": {
      "merge": true
    },
    "TypedRpgMatch": {
      "merge": true
    },
    "TypedRpgRules": {
      "merge": true
    },
    "TypedRpgSide": {
      "merge": true
    },
    "TypedRules": {
      "merge": true
    },
    "TypedTurboTagMatch": {
      "merge": true
    },
    "TypedTurboTagRules": {
      "merge": true
    },
    "TypedTurboTagSide": {
      "merge": true
    },
    "TypedWeapon": {
      "merge": true
    }
  }
};
