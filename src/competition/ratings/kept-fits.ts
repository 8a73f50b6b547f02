const MAX_KEPT_FITS = 100;

interface Fit<Value> {
  version: number;
  value: Promise<Value>;
  isUnderWay: boolean;
  /** The latest version that anyone has asked for meanwhile. */
  wanted: number;
}

/** The latest fit of each ranking that was asked for lately. A ranking's version only grows. */
export class KeptFits<Value> {
  private readonly fits = new Map<string, Fit<Value>>();

  /**
   * A fit of that version or a later one. Those who find an older one under way share the next, so
   * a crowd that watches a busy ranking occupies one thread.
   */
  async get(key: string, version: number, make: () => Promise<Value>): Promise<Value> {
    let kept = this.fits.get(key);
    while (kept?.isUnderWay && kept.version < version) {
      kept.wanted = Math.max(kept.wanted, version);
      await kept.value.catch(() => undefined);
      kept = this.fits.get(key);
    }
    const fit =
      kept && kept.version >= version
        ? kept
        : this.begin(key, Math.max(version, kept?.wanted ?? 0), make);
    this.fits.delete(key);
    this.fits.set(key, fit);
    if (this.fits.size > MAX_KEPT_FITS) this.fits.delete(this.fits.keys().next().value!);
    return fit.value;
  }

  private begin(key: string, version: number, make: () => Promise<Value>): Fit<Value> {
    const fit = { version, value: make(), isUnderWay: true, wanted: version };
    fit.value.then(
      () => (fit.isUnderWay = false),
      () => this.fits.delete(key),
    );
    return fit;
  }
}
