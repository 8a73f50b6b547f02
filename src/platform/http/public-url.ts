import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost, type AbstractHttpAdapter } from '@nestjs/core';
import { Config } from '../config/config.js';
import { originOf } from '../config/value-formats.js';

export const DEFAULT_PORT = 3000;

/** Makes the links that the service hands out. */
@Injectable()
export class PublicUrl {
  private origin: string | null;

  constructor(
    private readonly config: Config,
    private readonly adapterHost: HttpAdapterHost,
  ) {
    this.origin = config.publicUrl;
  }

  of(path: string): string {
    this.origin ??= this.listeningOrigin();
    return this.origin + path;
  }

  listeningOrigin(): string {
    const { host, port } = this.config;
    // A worker or a command has no server.
    const adapter = this.adapterHost.httpAdapter as AbstractHttpAdapter<Server> | null | undefined;
    const address = adapter?.getHttpServer().address() as AddressInfo | null | undefined;
    return originOf(host, address?.port ?? port ?? DEFAULT_PORT);
  }
}
