/** Each spends all six points. Zap and Wasp share a weapon. */
export const BATTLE_BOTS_EXAMPLES = `bot,color,tactic,health,radius,weapon,damage,range,accuracy,recharge
Zap,gold,charge,3,0.5,Laser1,5,1,60,5
Wasp,orange,hold,3,0.35,Laser1,,,,
Anvil,slategray,charge,6,0.9,Hammer,1,1,30,1
Longshot,seagreen,kite,1,0.4,Rail gun,2,5,50,3
Buzzsaw,crimson,charge,2,0.6,Saw,2,1,60,1
`;
