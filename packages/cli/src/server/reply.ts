export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array | string;
}

export function textReply(status: number, message: string, headers: Record<string, string> = {}): Reply {
  return {
    status,
    headers: { 'content-type': 'text/plain; charset=utf-8', ...headers },
    body: `${message}\n`,
  };
}
