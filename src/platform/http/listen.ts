import { once } from 'node:events';
import type { Server } from 'node:http';
import { messageOf, StartupError } from '../config/startup-error.js';

export async function listen(server: Server, host: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new StartupError(
      isTaken
        ? `Port ${port} on ${host} is in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on ${host}, port ${port} (HOST, PORT): ${messageOf(error)}`,
    );
  }
}
