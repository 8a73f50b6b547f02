/** Whether the work succeeded in time. The work itself goes on; its late failure is ignored. */
export async function succeedsWithin(
  milliseconds: number,
  work: Promise<unknown>,
): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const expiry = new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, milliseconds, false);
  });
  const success = work.then(
    () => true,
    () => false,
  );
  try {
    return await Promise.race([success, expiry]);
  } finally {
    clearTimeout(timer);
  }
}
