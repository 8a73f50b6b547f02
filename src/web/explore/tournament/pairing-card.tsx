import type { VNode } from 'preact';
import type { Schemas } from '../../api/api.js';

type Pairing = Schemas['Pairing'];

const TIE_BREAKS: Partial<Record<string, string>> = {
  SCORE: 'Decided on total score',
  SEEDING: 'Decided on seeding',
};

/** A pairing stays STARTED when its tournament stops in the midst of it. */
const HALTS: Partial<Record<Schemas['RunStatus'], string>> = {
  PAUSED: 'On hold',
  CANCELLED: 'Not finished',
  FAILED: 'Not finished',
};

interface PairingCardProps {
  pairing: Pairing;
  tournamentStatus: Schemas['RunStatus'];
  isPicked?: boolean;
  /** Without it, the card is no button. */
  onPick?: () => void;
}

export function PairingCard(props: PairingCardProps): VNode {
  const { pairing, tournamentStatus, isPicked, onPick } = props;
  const { first, second, status, draws, decidedBy } = pairing;
  const remarks = [
    status === 'STARTED' && (HALTS[tournamentStatus] ?? 'Under way'),
    draws > 0 && `${draws} drawn`,
    TIE_BREAKS[decidedBy ?? ''],
  ].filter(Boolean);
  const content = (
    <>
      <Line pairing={pairing} side={first} />
      <Line pairing={pairing} side={second} />
      {remarks.length > 0 && <span class="remarks muted">{remarks.join(' · ')}</span>}
    </>
  );
  if (!onPick || status === 'PENDING' || decidedBy === 'BYE')
    return <div class="pairing">{content}</div>;
  return (
    <button type="button" class="pairing" aria-pressed={isPicked} onClick={onPick}>
      {content}
    </button>
  );
}

function Line({ pairing, side }: { pairing: Pairing; side: Pairing['first'] }): VNode {
  const isBye = pairing.decidedBy === 'BYE';
  if (!side) return <span class="line muted">{isBye ? 'Bye' : 'To be decided'}</span>;
  const { index, seeding, name } = side.entrant;
  const hasWon = pairing.winner?.index === index;
  return (
    <span class={hasWon ? 'line winner' : 'line'}>
      <span class="seeding muted">
        <span class="visually-hidden">Seed </span>
        {seeding}
      </span>
      <bdi title={name}>{name}</bdi>
      {hasWon && (
        <span class="tick" role="img" aria-label="Winner">
          ✓
        </span>
      )}
      {pairing.status === 'COMPLETED' && !isBye && (
        <span class="number">
          {side.wins}
          <span class="visually-hidden"> won</span>
        </span>
      )}
    </span>
  );
}
