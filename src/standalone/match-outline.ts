// Generated from MatchInput by "npm run schema".
import type { Outline } from '../platform/shapes/outline.js';

export const MATCH_OUTLINE: Outline = {
  "isOneOf": false,
  "fields": {
    "seed": {
      "type": "text",
      "optional": true,
      "max": 256
    },
    "metadata": {
      "type": "json",
      "optional": true,
      "max": 4096
    },
    "game": {
      "type": "object",
      "shape": {
        "isOneOf": true,
        "fields": {
          "rpg": {
            "type": "object",
            "optional": true,
            "shape": {
              "isOneOf": false,
              "fields": {
                "home": {
                  "type": "object",
                  "shape": {
                    "isOneOf": false,
                    "fields": {
                      "id": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "optional": true
                      },
                      "random": {
                        "type": "boolean",
                        "optional": true
                      },
                      "name": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "trim": true,
                        "optional": true
                      },
                      "color": {
                        "type": "text",
                        "trim": true,
                        "isColor": true,
                        "optional": true
                      },
                      "members": {
                        "type": "object",
                        "optional": true,
                        "list": {
                          "min": 1,
                          "max": 100
                        },
                        "shape": {
                          "isOneOf": false,
                          "fields": {
                            "class": {
                              "type": "text",
                              "min": 1,
                              "max": 100,
                              "trim": true,
                              "optional": true
                            },
                            "characterId": {
                              "type": "text",
                              "min": 1,
                              "max": 100,
                              "optional": true
                            },
                            "name": {
                              "type": "text",
                              "min": 1,
                              "max": 100,
                              "trim": true,
                              "optional": true
                            },
                            "row": {
                              "type": "text",
                              "choices": [
                                "FRONT",
                                "MIDDLE",
                                "BACK"
                              ],
                              "optional": true
                            }
                          }
                        }
                      }
                    }
                  }
                },
                "away": {
                  "type": "object",
                  "shape": {
                    "isOneOf": false,
                    "fields": {
                      "id": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "optional": true
                      },
                      "random": {
                        "type": "boolean",
                        "optional": true
                      },
                      "name": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "trim": true,
                        "optional": true
                      },
                      "color": {
                        "type": "text",
                        "trim": true,
                        "isColor": true,
                        "optional": true
                      },
                      "members": {
                        "type": "object",
                        "optional": true,
                        "list": {
                          "min": 1,
                          "max": 100
                        },
                        "shape": {
                          "isOneOf": false,
                          "fields": {
                            "class": {
                              "type": "text",
                              "min": 1,
                              "max": 100,
                              "trim": true,
                              "optional": true
                            },
                            "characterId": {
                              "type": "text",
                              "min": 1,
                              "max": 100,
                              "optional": true
                            },
                            "name": {
                              "type": "text",
                              "min": 1,
                              "max": 100,
                              "trim": true,
                              "optional": true
                            },
                            "row": {
                              "type": "text",
                              "choices": [
                                "FRONT",
                                "MIDDLE",
                                "BACK"
                              ],
                              "optional": true
                            }
                          }
                        }
                      }
                    }
                  }
                },
                "rules": {
                  "type": "object",
                  "optional": true,
                  "shape": {
                    "isOneOf": false,
                    "fields": {
                      "maxActions": {
                        "type": "integer",
                        "optional": true,
                        "min": 1,
                        "max": 10000
                      },
                      "spellManaCost": {
                        "type": "integer",
                        "optional": true,
                        "min": 0,
                        "max": 1000000
                      },
                      "meditationMana": {
                        "type": "integer",
                        "optional": true,
                        "min": 1,
                        "max": 1000000
                      },
                      "poisonPercent": {
                        "type": "integer",
                        "optional": true,
                        "min": 1,
                        "max": 100
                      },
                      "poisonActions": {
                        "type": "integer",
                        "optional": true,
                        "min": 1,
                        "max": 100
                      },
                      "raiseHealthPercent": {
                        "type": "integer",
                        "optional": true,
                        "min": 1,
                        "max": 100
                      },
                      "berserkHealthPercent": {
                        "type": "integer",
                        "optional": true,
                        "min": 1,
                        "max": 99
                      },
                      "berserkMultiplier": {
                        "type": "number",
                        "optional": true,
                        "min": 1,
                        "max": 10
                      },
                      "kaboomMultiplier": {
                        "type": "number",
                        "optional": true,
                        "min": 1,
                        "max": 10
                      },
                      "songMultiplier": {
                        "type": "integer",
                        "optional": true,
                        "min": 1,
                        "max": 10
                      },
                      "gold": {
                        "type": "integer",
                        "optional": true,
                        "min": 1,
                        "max": 100000
                      },
                      "exactGold": {
                        "type": "boolean",
                        "optional": true
                      },
                      "formation": {
                        "type": "boolean",
                        "optional": true
                      },
                      "classes": {
                        "type": "text",
                        "optional": true,
                        "min": 1,
                        "max": 100,
                        "trim": true,
                        "list": {
                          "min": 1,
                          "max": 32
                        }
                      },
                      "classOverrides": {
                        "type": "object",
                        "optional": true,
                        "list": {
                          "min": 0,
                          "max": 32
                        },
                        "shape": {
                          "isOneOf": false,
                          "fields": {
                            "cost": {
                              "type": "integer",
                              "min": 1,
                              "max": 100000,
                              "optional": true
                            },
                            "health": {
                              "type": "integer",
                              "min": 1,
                              "max": 1000000,
                              "optional": true
                            },
                            "strength": {
                              "type": "integer",
                              "min": 0,
                              "max": 1000000,
                              "optional": true
                            },
                            "mana": {
                              "type": "integer",
                              "min": 0,
                              "max": 1000000,
                              "optional": true
                            },
                            "intelligence": {
                              "type": "integer",
                              "min": 0,
                              "max": 1000000,
                              "optional": true
                            },
                            "class": {
                              "type": "text",
                              "min": 1,
                              "max": 100,
                              "trim": true
                            }
                          }
                        }
                      }
                    }
                  }
                }
              }
            }
          },
          "battleBots": {
            "type": "object",
            "optional": true,
            "shape": {
              "isOneOf": false,
              "fields": {
                "home": {
                  "type": "object",
                  "shape": {
                    "isOneOf": false,
                    "fields": {
                      "id": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "optional": true
                      },
                      "random": {
                        "type": "boolean",
                        "optional": true
                      },
                      "name": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "trim": true,
                        "optional": true
                      },
                      "color": {
                        "type": "text",
                        "trim": true,
                        "isColor": true,
                        "optional": true
                      },
                      "tactic": {
                        "type": "text",
                        "choices": [
                          "CHARGE",
                          "KITE",
                          "HOLD"
                        ],
                        "optional": true
                      },
                      "chassis": {
                        "type": "object",
                        "optional": true,
                        "shape": {
                          "isOneOf": false,
                          "fields": {
                            "health": {
                              "type": "integer",
                              "optional": true,
                              "min": 1,
                              "max": 100
                            },
                            "radius": {
                              "type": "number",
                              "optional": true,
                              "min": 0.25,
                              "max": 1
                            },
                            "name": {
                              "type": "text",
                              "min": 1,
                              "max": 100,
                              "trim": true,
                              "optional": true
                            }
                          }
                        }
                      },
                      "chassisId": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "optional": true
                      },
                      "weapon": {
                        "type": "object",
                        "optional": true,
                        "shape": {
                          "isOneOf": false,
                          "fields": {
                            "damage": {
                              "type": "integer",
                              "optional": true,
                              "min": 1,
                              "max": 100
                            },
                            "range": {
                              "type": "integer",
                              "optional": true,
                              "min": 1,
                              "max": 100
                            },
                            "accuracyPercent": {
                              "type": "integer",
                              "optional": true,
                              "min": 20,
                              "max": 100,
                              "step": 10
                            },
                            "rechargeSeconds": {
                              "type": "integer",
                              "optional": true,
                              "min": 1,
                              "max": 9
                            },
                            "name": {
                              "type": "text",
                              "min": 1,
                              "max": 100,
                              "trim": true,
                              "optional": true
                            }
                          }
                        }
                      },
                      "weaponId": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "optional": true
                      }
                    }
                  }
                },
                "away": {
                  "type": "object",
                  "shape": {
                    "isOneOf": false,
                    "fields": {
                      "id": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "optional": true
                      },
                      "random": {
                        "type": "boolean",
                        "optional": true
                      },
                      "name": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "trim": true,
                        "optional": true
                      },
                      "color": {
                        "type": "text",
                        "trim": true,
                        "isColor": true,
                        "optional": true
                      },
                      "tactic": {
                        "type": "text",
                        "choices": [
                          "CHARGE",
                          "KITE",
                          "HOLD"
                        ],
                        "optional": true
                      },
                      "chassis": {
                        "type": "object",
                        "optional": true,
                        "shape": {
                          "isOneOf": false,
                          "fields": {
                            "health": {
                              "type": "integer",
                              "optional": true,
                              "min": 1,
                              "max": 100
                            },
                            "radius": {
                              "type": "number",
                              "optional": true,
                              "min": 0.25,
                              "max": 1
                            },
                            "name": {
                              "type": "text",
                              "min": 1,
                              "max": 100,
                              "trim": true,
                              "optional": true
                            }
                          }
                        }
                      },
                      "chassisId": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "optional": true
                      },
                      "weapon": {
                        "type": "object",
                        "optional": true,
                        "shape": {
                          "isOneOf": false,
                          "fields": {
                            "damage": {
                              "type": "integer",
                              "optional": true,
                              "min": 1,
                              "max": 100
                            },
                            "range": {
                              "type": "integer",
                              "optional": true,
                              "min": 1,
                              "max": 100
                            },
                            "accuracyPercent": {
                              "type": "integer",
                              "optional": true,
                              "min": 20,
                              "max": 100,
                              "step": 10
                            },
                            "rechargeSeconds": {
                              "type": "integer",
                              "optional": true,
                              "min": 1,
                              "max": 9
                            },
                            "name": {
                              "type": "text",
                              "min": 1,
                              "max": 100,
                              "trim": true,
                              "optional": true
                            }
                          }
                        }
                      },
                      "weaponId": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "optional": true
                      }
                    }
                  }
                },
                "rules": {
                  "type": "object",
                  "optional": true,
                  "shape": {
                    "isOneOf": false,
                    "fields": {
                      "maxPoints": {
                        "type": "integer",
                        "optional": true,
                        "min": 0,
                        "max": 20
                      },
                      "arenaSize": {
                        "type": "number",
                        "optional": true,
                        "min": 10,
                        "max": 100
                      },
                      "timeLimitSeconds": {
                        "type": "number",
                        "optional": true,
                        "min": 1,
                        "max": 3600
                      },
                      "forwardSpeed": {
                        "type": "number",
                        "optional": true,
                        "min": 0.1,
                        "max": 5
                      },
                      "reverseSpeed": {
                        "type": "number",
                        "optional": true,
                        "min": 0,
                        "max": 5
                      },
                      "turnDegreesPerSecond": {
                        "type": "number",
                        "optional": true,
                        "min": 10,
                        "max": 720
                      },
                      "aimToleranceDegrees": {
                        "type": "number",
                        "optional": true,
                        "min": 1,
                        "max": 90
                      },
                      "startDistance": {
                        "type": "number",
                        "optional": true,
                        "min": 0,
                        "max": 100
                      }
                    }
                  }
                }
              }
            }
          },
          "captureTheFlag": {
            "type": "object",
            "optional": true,
            "shape": {
              "isOneOf": false,
              "fields": {
                "home": {
                  "type": "object",
                  "shape": {
                    "isOneOf": false,
                    "fields": {
                      "id": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "optional": true
                      },
                      "random": {
                        "type": "boolean",
                        "optional": true
                      },
                      "name": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "trim": true,
                        "optional": true
                      },
                      "color": {
                        "type": "text",
                        "trim": true,
                        "isColor": true,
                        "optional": true
                      },
                      "size": {
                        "type": "integer",
                        "optional": true,
                        "min": 0,
                        "max": 50
                      },
                      "players": {
                        "type": "object",
                        "optional": true,
                        "list": {
                          "min": 0,
                          "max": 50
                        },
                        "shape": {
                          "isOneOf": false,
                          "fields": {
                            "name": {
                              "type": "text",
                              "min": 1,
                              "max": 100,
                              "trim": true,
                              "optional": true
                            },
                            "role": {
                              "type": "text",
                              "choices": [
                                "RAIDER",
                                "CATCHER",
                                "RESCUER",
                                "DEFENDER",
                                "INTERCEPTOR",
                                "FLANKER",
                                "SCOUT"
                              ]
                            },
                            "sprinter": {
                              "type": "boolean",
                              "optional": true
                            }
                          }
                        }
                      }
                    }
                  }
                },
                "away": {
                  "type": "object",
                  "shape": {
                    "isOneOf": false,
                    "fields": {
                      "id": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "optional": true
                      },
                      "random": {
                        "type": "boolean",
                        "optional": true
                      },
                      "name": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "trim": true,
                        "optional": true
                      },
                      "color": {
                        "type": "text",
                        "trim": true,
                        "isColor": true,
                        "optional": true
                      },
                      "size": {
                        "type": "integer",
                        "optional": true,
                        "min": 0,
                        "max": 50
                      },
                      "players": {
                        "type": "object",
                        "optional": true,
                        "list": {
                          "min": 0,
                          "max": 50
                        },
                        "shape": {
                          "isOneOf": false,
                          "fields": {
                            "name": {
                              "type": "text",
                              "min": 1,
                              "max": 100,
                              "trim": true,
                              "optional": true
                            },
                            "role": {
                              "type": "text",
                              "choices": [
                                "RAIDER",
                                "CATCHER",
                                "RESCUER",
                                "DEFENDER",
                                "INTERCEPTOR",
                                "FLANKER",
                                "SCOUT"
                              ]
                            },
                            "sprinter": {
                              "type": "boolean",
                              "optional": true
                            }
                          }
                        }
                      }
                    }
                  }
                },
                "rules": {
                  "type": "object",
                  "optional": true,
                  "shape": {
                    "isOneOf": false,
                    "fields": {
                      "timeLimitSeconds": {
                        "type": "number",
                        "optional": true,
                        "min": 1,
                        "max": 1800
                      },
                      "fieldWidth": {
                        "type": "integer",
                        "optional": true,
                        "min": 400,
                        "max": 2000
                      },
                      "fieldHeight": {
                        "type": "integer",
                        "optional": true,
                        "min": 300,
                        "max": 1500
                      },
                      "reach": {
                        "type": "number",
                        "optional": true,
                        "min": 2,
                        "max": 50
                      },
                      "runSpeed": {
                        "type": "number",
                        "optional": true,
                        "min": 10,
                        "max": 100
                      },
                      "guardRadius": {
                        "type": "number",
                        "optional": true,
                        "min": 0,
                        "max": 80
                      },
                      "catchRecoverySeconds": {
                        "type": "number",
                        "optional": true,
                        "min": 0,
                        "max": 60
                      },
                      "freedGraceSeconds": {
                        "type": "number",
                        "optional": true,
                        "min": 0,
                        "max": 60
                      },
                      "visionRadius": {
                        "type": "number",
                        "optional": true,
                        "min": 0,
                        "max": 2500
                      },
                      "obstaclesPerSide": {
                        "type": "integer",
                        "optional": true,
                        "min": 1,
                        "max": 20
                      },
                      "sprintSeconds": {
                        "type": "number",
                        "optional": true,
                        "min": 0.1,
                        "max": 60
                      },
                      "restSeconds": {
                        "type": "number",
                        "optional": true,
                        "min": 0.1,
                        "max": 120
                      },
                      "sprintMultiplier": {
                        "type": "number",
                        "optional": true,
                        "min": 1,
                        "max": 2
                      },
                      "tiredMultiplier": {
                        "type": "number",
                        "optional": true,
                        "min": 0.1,
                        "max": 1
                      },
                      "turncoatCatches": {
                        "type": "integer",
                        "optional": true,
                        "min": 1,
                        "max": 100
                      },
                      "drill": {
                        "type": "boolean",
                        "optional": true
                      },
                      "obstacles": {
                        "type": "boolean",
                        "optional": true
                      },
                      "stamina": {
                        "type": "boolean",
                        "optional": true
                      },
                      "turncoats": {
                        "type": "boolean",
                        "optional": true
                      }
                    }
                  }
                }
              }
            }
          },
          "turboTag": {
            "type": "object",
            "optional": true,
            "shape": {
              "isOneOf": false,
              "fields": {
                "home": {
                  "type": "object",
                  "shape": {
                    "isOneOf": false,
                    "fields": {
                      "id": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "optional": true
                      },
                      "random": {
                        "type": "boolean",
                        "optional": true
                      },
                      "name": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "trim": true,
                        "optional": true
                      },
                      "color": {
                        "type": "text",
                        "trim": true,
                        "isColor": true,
                        "optional": true
                      },
                      "size": {
                        "type": "integer",
                        "optional": true,
                        "min": 1,
                        "max": 9
                      },
                      "players": {
                        "type": "object",
                        "optional": true,
                        "list": {
                          "min": 1,
                          "max": 9
                        },
                        "shape": {
                          "isOneOf": false,
                          "fields": {
                            "name": {
                              "type": "text",
                              "min": 1,
                              "max": 100,
                              "trim": true,
                              "optional": true
                            },
                            "role": {
                              "type": "text",
                              "choices": [
                                "STRIKER",
                                "PLAYMAKER",
                                "HUNTER",
                                "DEFENDER",
                                "KEEPER"
                              ],
                              "optional": true
                            },
                            "speed": {
                              "type": "integer",
                              "optional": true,
                              "min": 1,
                              "max": 10
                            },
                            "agility": {
                              "type": "integer",
                              "optional": true,
                              "min": 1,
                              "max": 10
                            },
                            "throwing": {
                              "type": "integer",
                              "optional": true,
                              "min": 1,
                              "max": 10
                            }
                          }
                        }
                      }
                    }
                  }
                },
                "away": {
                  "type": "object",
                  "shape": {
                    "isOneOf": false,
                    "fields": {
                      "id": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "optional": true
                      },
                      "random": {
                        "type": "boolean",
                        "optional": true
                      },
                      "name": {
                        "type": "text",
                        "min": 1,
                        "max": 100,
                        "trim": true,
                        "optional": true
                      },
                      "color": {
                        "type": "text",
                        "trim": true,
                        "isColor": true,
                        "optional": true
                      },
                      "size": {
                        "type": "integer",
                        "optional": true,
                        "min": 1,
                        "max": 9
                      },
                      "players": {
                        "type": "object",
                        "optional": true,
                        "list": {
                          "min": 1,
                          "max": 9
                        },
                        "shape": {
                          "isOneOf": false,
                          "fields": {
                            "name": {
                              "type": "text",
                              "min": 1,
                              "max": 100,
                              "trim": true,
                              "optional": true
                            },
                            "role": {
                              "type": "text",
                              "choices": [
                                "STRIKER",
                                "PLAYMAKER",
                                "HUNTER",
                                "DEFENDER",
                                "KEEPER"
                              ],
                              "optional": true
                            },
                            "speed": {
                              "type": "integer",
                              "optional": true,
                              "min": 1,
                              "max": 10
                            },
                            "agility": {
                              "type": "integer",
                              "optional": true,
                              "min": 1,
                              "max": 10
                            },
                            "throwing": {
                              "type": "integer",
                              "optional": true,
                              "min": 1,
                              "max": 10
                            }
                          }
                        }
                      }
                    }
                  }
                },
                "rules": {
                  "type": "object",
                  "optional": true,
                  "shape": {
                    "isOneOf": false,
                    "fields": {
                      "halfSeconds": {
                        "type": "integer",
                        "optional": true,
                        "min": 1,
                        "max": 1800
                      },
                      "fieldLength": {
                        "type": "integer",
                        "optional": true,
                        "min": 20,
                        "max": 100
                      },
                      "fieldWidth": {
                        "type": "integer",
                        "optional": true,
                        "min": 10,
                        "max": 60
                      },
                      "goalWidth": {
                        "type": "number",
                        "optional": true,
                        "min": 1,
                        "max": 10
                      },
                      "minPlayers": {
                        "type": "integer",
                        "optional": true,
                        "min": 1,
                        "max": 9
                      },
                      "attributeBudget": {
                        "type": "integer",
                        "optional": true,
                        "min": 3,
                        "max": 30
                      },
                      "teamBands": {
                        "type": "integer",
                        "optional": true,
                        "min": 1,
                        "max": 200
                      },
                      "bandsPerExtraPlayer": {
                        "type": "integer",
                        "optional": true,
                        "min": 0,
                        "max": 20
                      },
                      "runSpeed": {
                        "type": "number",
                        "optional": true,
                        "min": 1,
                        "max": 10
                      },
                      "throwSpeed": {
                        "type": "number",
                        "optional": true,
                        "min": 8,
                        "max": 40
                      },
                      "catchReach": {
                        "type": "number",
                        "optional": true,
                        "min": 0.5,
                        "max": 3
                      },
                      "tagReach": {
                        "type": "number",
                        "optional": true,
                        "min": 0.5,
                        "max": 5
                      },
                      "tagPercent": {
                        "type": "integer",
                        "optional": true,
                        "min": 0,
                        "max": 100
                      },
                      "missSeconds": {
                        "type": "number",
                        "optional": true,
                        "min": 0,
                        "max": 60
                      },
                      "retagSeconds": {
                        "type": "number",
                        "optional": true,
                        "min": 0,
                        "max": 3600
                      },
                      "blockRadius": {
                        "type": "number",
                        "optional": true,
                        "min": 0,
                        "max": 50
                      },
                      "restartSeconds": {
                        "type": "number",
                        "optional": true,
                        "min": 0,
                        "max": 60
                      },
                      "goalPoints": {
                        "type": "integer",
                        "optional": true,
                        "min": 0,
                        "max": 100
                      },
                      "bandPoints": {
                        "type": "integer",
                        "optional": true,
                        "min": 0,
                        "max": 100
                      },
                      "blockPoints": {
                        "type": "integer",
                        "optional": true,
                        "min": 0,
                        "max": 100
                      },
                      "strippedBonusPoints": {
                        "type": "integer",
                        "optional": true,
                        "min": 0,
                        "max": 100
                      },
                      "heldBandBonusPoints": {
                        "type": "integer",
                        "optional": true,
                        "min": 0,
                        "max": 100
                      }
                    }
                  }
                }
              }
            }
          }
        }
      }
    }
  }
};
