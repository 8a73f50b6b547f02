export interface Answer {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON. */
  body: any;
}

type HeaderMap = Record<string, string>;

async function firstEventOf({ body }: Response): Promise<string> {
  for await (const text of body!.pipeThrough(new TextDecoderStream())) return text;
  return '';
}

/** Talks to a server over real HTTP. */
export class ApiClient {
  constructor(
    private readonly originOf: () => string,
    private readonly headersOf: () => HeaderMap = () => ({}),
  ) {}

  get origin(): string {
    return this.originOf();
  }

  /** A client that sends these headers too. */
  with(headers: HeaderMap): ApiClient {
    return new ApiClient(this.originOf, () => ({ ...this.headersOf(), ...headers }));
  }

  withKey(key: string): ApiClient {
    return this.with({ authorization: `Bearer ${key}` });
  }

  /** Text and bytes are sent as they are; anything else as JSON. An endless feed gives its first event. */
  async send(
    method: string,
    path: string,
    body?: unknown,
    isEndless = path.startsWith('/v1/runs/news'),
  ): Promise<Answer> {
    const isRaw = typeof body === 'string' || ArrayBuffer.isView(body);
    const response = await fetch(this.origin + path, {
      method,
      redirect: 'manual',
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...this.headersOf(),
      },
      body: isRaw ? (body as string) : JSON.stringify(body),
    });
    const text = await (isEndless && response.ok ? firstEventOf(response) : response.text());
    const isJson = response.headers.get('content-type')?.includes('json') && text !== '';
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  /** These four give the body, and fail on any status but 2xx. */
  get = (path: string) => this.succeed('GET', path);
  post = (path: string, body?: unknown) => this.succeed('POST', path, body);
  patch = (path: string, body: unknown) => this.succeed('PATCH', path, body);
  delete = (path: string) => this.succeed('DELETE', path);

  /** Every item of a paged list. */
  async all(path: string): Promise<any[]> {
    const items = [];
    let cursor = null;
    do {
      const after: string =
        cursor === null ? '' : `${path.includes('?') ? '&' : '?'}after=${cursor}`;
      const page = await this.get(path + after);
      items.push(...page.items);
      cursor = page.nextCursor;
    } while (cursor !== null);
    return items;
  }

  /** Gives `data`, and fails on any error. */
  async graphql(query: string, variables?: object): Promise<any> {
    const { body } = await this.send('POST', '/graphql', { query, variables });
    if (body.errors) throw new Error(`GraphQL failed: ${JSON.stringify(body.errors)}`);
    return body.data;
  }

  /** Gives the first error, and fails if there is none. */
  async graphqlError(query: string, variables?: object): Promise<any> {
    const { body } = await this.send('POST', '/graphql', { query, variables });
    if (!body.errors) throw new Error(`GraphQL succeeded: ${JSON.stringify(body.data)}`);
    return body.errors[0];
  }

  /** Submits a match and gives it once it has completed. */
  async play(input: object): Promise<any> {
    const match = await this.post('/v1/matches?wait=30', input);
    if (match.status !== 'COMPLETED') throw new Error(`Not completed: ${JSON.stringify(match)}`);
    return match;
  }

  private async succeed(method: string, path: string, body?: unknown): Promise<any> {
    const answer = await this.send(method, path, body);
    if (answer.status >= 200 && answer.status < 300) return answer.body;
    throw new Error(`${method} ${path} gave ${answer.status}: ${JSON.stringify(answer.body)}`);
  }
}
