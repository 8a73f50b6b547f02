import { Injectable } from '@nestjs/common';
import { hashSecret, LINK_PREFIX, newSecret } from '../../access/keys/secrets.js';
import { ShareEntity } from '../../access/keys/share.entity.js';
import { meets, type Caller } from '../../platform/caller.js';
import { Database } from '../../platform/database/database.js';
import { DomainError } from '../../platform/errors/domain-error.js';
import { RunKinds } from '../life-cycle/model/run-kind.js';
import { RunStore, type RunReference } from '../life-cycle/store/run-store.js';
import type { ShareView, SharingView } from './share.shapes.js';

const MAX_LINKS_PER_RUN = 1000;

@Injectable()
export class SharesService {
  constructor(
    private readonly database: Database,
    private readonly runs: RunStore,
    private readonly kinds: RunKinds,
  ) {}

  share(caller: Caller, reference: RunReference): Promise<ShareView> {
    return this.database.write(async (manager) => {
      const run = await this.runs.requireToSteer(caller, reference);
      const { id: runId, workspaceId } = run;
      if ((await manager.countBy(ShareEntity, { runId })) >= MAX_LINKS_PER_RUN) {
        throw new DomainError(
          'LIMIT_REACHED',
          `A run can have ${MAX_LINKS_PER_RUN} links. Revoke its links first.`,
        );
      }
      const token = newSecret(LINK_PREFIX);
      await manager.insert(ShareEntity, {
        hash: hashSecret(token),
        runId,
        workspaceId,
        keyId: caller.keyId,
        ownerId: caller.userId,
        createdAt: Date.now(),
      });
      return { runId, token, url: `${this.kinds.present(run).viewerUrl}?token=${token}` };
    });
  }

  async sharing(caller: Caller, reference: RunReference): Promise<SharingView> {
    const { id: runId } = await this.runs.require(caller, reference);
    const liveLinks = await this.database.read((manager) =>
      manager.countBy(ShareEntity, { runId }),
    );
    return { runId, liveLinks };
  }

  async unshare(caller: Caller, reference: RunReference): Promise<string> {
    const { id } = await this.runs.requireToSteer(caller, reference);
    const { keyId, userId } = caller;
    const maker = userId === null ? { keyId } : { ownerId: userId };
    const links = { runId: id, ...(!meets(caller, 'MANAGE') && maker) };
    await this.database.write((manager) => manager.delete(ShareEntity, links));
    return id;
  }
}
