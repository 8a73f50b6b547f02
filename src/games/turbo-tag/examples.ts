/** One team that goes for goals, one for bands, and one that defends. */
export const TURBO_TAG_EXAMPLES = `team,color,player,role,speed,agility,throwing
Comets,darkorange,Flare,striker,5,3,7
,,Nova,striker,6,3,6
,,Orbit,playmaker,5,4,6
,,Crater,defender,5,7,3
,,Halo,keeper,4,7,4
Magpies,indigo,Swoop,hunter,7,6,2
,,Filch,hunter,6,7,2
,,Glint,striker,5,4,6
,,Thorn,defender,5,6,4
,,Perch,keeper,4,7,4
,,Chatter,playmaker,5,5,5
Badgers,teal,Sett,keeper,4,7,4
,,Stripe,defender,5,7,3
,,Claw,defender,6,6,3
,,Burrow,defender,5,5,5
,,Snout,playmaker,5,4,6
,,Dash,striker,7,3,5
,,Brock,hunter,6,6,3
`;
