/** Each costs 1,200 gold, so that any two can meet under the default rules. */
export const RPG_EXAMPLES = `team,color,player,class,row
Iron Wall,steelblue,,Fighter,front
,,,Fighter,front
,,,Fighter,front
,,,Fighter,front
,,,Berserker,front
,,,Berserker,front
,,,Mage,back
,,,Mage,back
The Coven,purple,Hex,ArchMage,back
,,Bones,Necromancer,back
,,Grunt,Berserker,front
Travelling Band,forestgreen,Lute,Bard,back
,,Nightshade,Assassin,back
,,Fletch,Archer,middle
,,Quill,Archer,middle
,,Briar,Ranger,front
,,Oak,Fighter,front
,,Ash,Fighter,front
,,Spark,Mage,back
`;
