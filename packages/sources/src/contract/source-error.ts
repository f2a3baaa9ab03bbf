/** Both texts reach the browser and the log, so neither holds a secret or quotes a backend's reply. */
export class SourceError extends Error {
  /** The likely cure, as a sentence. */
  readonly cure: string;
  /** How long the backend asked us to stay away. */
  readonly retryAfterMs: number | null;

  constructor(message: string, cure: string, retryAfterMs: number | null = null) {
    super(message);
    this.cure = cure;
    this.retryAfterMs = retryAfterMs;
  }
}
