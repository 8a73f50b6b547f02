import { useEffect, useState } from 'preact/hooks';
import { useAction } from '../../../api/hooks.js';
import shippedFloor from './floor.svg?no-inline';

const MAX_MEGABYTES = 5;
const MAX_PIXELS_A_SIDE = 8192;

/** It outlasts a match's page, so the next duel has it too. It is never sent anywhere. */
let ownFloor: string | undefined;

export interface Floor {
  url: string;
  isOwn: boolean;
  error?: Error;
  /** Without a file, it goes back to the shipped floor. */
  choose: (file?: File) => void;
}

export function useFloor(): Floor {
  const [url, setUrl] = useState(ownFloor);
  const { run, error } = useAction();
  useEffect(() => {
    if (ownFloor !== undefined && ownFloor !== url) URL.revokeObjectURL(ownFloor);
    ownFloor = url;
  }, [url]);
  const choose = (file?: File): void => run(async () => setUrl(file && (await openImage(file))));
  return { url: url ?? shippedFloor, isOwn: url !== undefined, error, choose };
}

async function openImage(file: File): Promise<string> {
  const refusal = (cause: string): Error =>
    new Error(`${file.name} cannot be the floor: ${cause}.`);
  if (file.size > MAX_MEGABYTES * 1_000_000) throw refusal(`it is over ${MAX_MEGABYTES} MB`);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const isImage = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  if (isImage && Math.max(image.width, image.height) <= MAX_PIXELS_A_SIDE) return image.src;
  URL.revokeObjectURL(image.src);
  throw refusal(
    isImage
      ? `it is over ${MAX_PIXELS_A_SIDE} pixels wide or high`
      : 'it is not an image, such as a PNG, JPEG, WebP or SVG file',
  );
}
