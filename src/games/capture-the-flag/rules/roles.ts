export const ROLES = {
  RAIDER: { description: "Fetches the enemy's flag, and runs beside a team-mate who has it." },
  CATCHER: { description: 'Hunts intruders in its own territory.' },
  RESCUER: { description: "Runs to the enemy's jail, and frees team-mates." },
  DEFENDER: { description: 'Guards the base, or its flag where that was dropped.' },
  INTERCEPTOR: { description: "Waits on the way out, and chases its flag's carrier anywhere." },
  FLANKER: { description: 'A raider that goes along the edge, round the defence.' },
  SCOUT: { description: "Goes ahead to find the enemy's flag under limited vision, then raids." },
} as const;

export type Role = keyof typeof ROLES;
export const ROLE_NAMES = Object.keys(ROLES) as Role[];

/** Players for measuring and for checking the rules. The API does not offer them. */
export type Dummy = 'IDLE' | 'RUNAWAY';

/** "Raider" for RAIDER. */
export function titleOf(role: Role | Dummy): string {
  return role.charAt(0) + role.slice(1).toLowerCase();
}
