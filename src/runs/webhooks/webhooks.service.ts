import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Caller } from '../../platform/caller.js';
import { dateOrNull } from '../../platform/database/columns.js';
import { Database } from '../../platform/database/database.js';
import { lockWorkspace } from '../../platform/database/workspace.entity.js';
import { DomainError, notFound } from '../../platform/errors/domain-error.js';
import { isId, newId } from '../../platform/ids.js';
import { newestFirst, type Page, type PageArguments } from '../../platform/paging.js';
import { lockWebhook, WebhookEntity } from './entities/webhook.entity.js';
import { WebhookChecks } from './webhook-checks.js';
import {
  DEFAULT_OVERLAP_SECONDS,
  type CreateWebhookInput,
  type RotateSecretInput,
  type UpdateWebhookInput,
  type WebhookView,
  type WebhookWithSecretView,
} from './webhook.shapes.js';

const MAX_WEBHOOKS_PER_WORKSPACE = 20;
const SECRET_BYTES = 32;

@Injectable()
export class WebhooksService {
  constructor(
    private readonly database: Database,
    private readonly checks: WebhookChecks,
  ) {}

  async create({ workspaceId }: Caller, input: CreateWebhookInput): Promise<WebhookWithSecretView> {
    this.checks.refuseFaults(input);
    const now = Date.now();
    const webhook: WebhookEntity = {
      id: newId(),
      workspaceId,
      url: input.url,
      isFromOpenMode: this.checks.isOpenMode,
      events: [...new Set(input.events)],
      disabledReason: null,
      slowedUntil: null,
      secret: newSigningSecret(),
      previousSecret: null,
      previousSecretExpiresAt: null,
      createdAt: now,
      updatedAt: now,
    };
    await this.database.write(async (manager) => {
      await lockWorkspace(manager, workspaceId);
      if ((await manager.countBy(WebhookEntity, { workspaceId })) >= MAX_WEBHOOKS_PER_WORKSPACE) {
        const message = `A workspace can have ${MAX_WEBHOOKS_PER_WORKSPACE} webhooks. Delete one first.`;
        throw new DomainError('LIMIT_REACHED', message);
      }
      await manager.insert(WebhookEntity, webhook);
    });
    return { ...present(webhook), secret: webhook.secret };
  }

  async list({ workspaceId }: Caller, paging: PageArguments): Promise<Page<WebhookView>> {
    const page = await this.database.read((manager) =>
      newestFirst(
        manager.createQueryBuilder(WebhookEntity, 'webhook').where({ workspaceId }),
        paging,
      ),
    );
    return { ...page, items: page.items.map(present) };
  }

  async get({ workspaceId }: Caller, id: string): Promise<WebhookView> {
    const webhook =
      isId(id) &&
      (await this.database.read((manager) =>
        manager.findOneBy(WebhookEntity, { id, workspaceId }),
      ));
    if (!webhook) throw notFound('webhook', id);
    return present(webhook);
  }

  async update(caller: Caller, id: string, input: UpdateWebhookInput): Promise<WebhookView> {
    this.checks.refuseFaults(input);
    const { url, events, enabled } = input;
    const webhook = await this.change(caller, id, (before) => ({
      ...(url !== undefined && { url, isFromOpenMode: this.checks.isOpenMode }),
      ...(events && { events: [...new Set(events)] }),
      ...(enabled !== undefined && { disabledReason: enabled ? null : 'REQUESTED' }),
      ...((enabled === true || (url ?? before.url) !== before.url) && { slowedUntil: null }),
    }));
    return present(webhook);
  }

  async rotateSecret(
    caller: Caller,
    id: string,
    { overlapSeconds = DEFAULT_OVERLAP_SECONDS }: RotateSecretInput,
  ): Promise<WebhookWithSecretView> {
    const webhook = await this.change(caller, id, ({ secret }) => ({
      secret: newSigningSecret(),
      previousSecret: overlapSeconds > 0 ? secret : null,
      previousSecretExpiresAt: Date.now() + overlapSeconds * 1000,
    }));
    return { ...present(webhook), secret: webhook.secret };
  }

  async delete(caller: Caller, id: string): Promise<string> {
    await this.holding(caller, id, (_webhook, manager) => manager.delete(WebhookEntity, id));
    return id;
  }

  /** Runs the work in a transaction that holds one of the caller's webhooks. */
  holding<Value>(
    { workspaceId }: Caller,
    id: string,
    work: (webhook: WebhookEntity, manager: EntityManager) => Promise<Value>,
  ): Promise<Value> {
    return this.database.write(async (manager) => {
      const webhook = isId(id) ? await lockWebhook(manager, id) : null;
      if (webhook?.workspaceId !== workspaceId) throw notFound('webhook', id);
      return work(webhook, manager);
    });
  }

  private change(
    caller: Caller,
    id: string,
    changesTo: (webhook: WebhookEntity) => Partial<WebhookEntity>,
  ): Promise<WebhookEntity> {
    return this.holding(caller, id, async (webhook, manager) => {
      const changes = { ...changesTo(webhook), updatedAt: Date.now() };
      await manager.update(WebhookEntity, id, changes);
      return Object.assign(webhook, changes);
    });
  }
}

function newSigningSecret(): string {
  return `whsec_${randomBytes(SECRET_BYTES).toString('base64')}`;
}

function present(webhook: WebhookEntity): WebhookView {
  const { id, url, events, disabledReason } = webhook;
  return {
    ...{ id, url, events, enabled: disabledReason === null, disabledReason },
    slowedUntil: dateOrNull(webhook.slowedUntil),
    previousSecretExpiresAt: dateOrNull(webhook.previousSecretExpiresAt),
    createdAt: new Date(webhook.createdAt),
    updatedAt: new Date(webhook.updatedAt),
  };
}
