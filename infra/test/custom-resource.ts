import { runInNewContext } from 'node:vm';
import { stack } from './template.ts';

/** Runs a custom resource's code from the template, with stand-ins for its modules. Gives the answer that it sends. */
export async function runInlineResource(name: string, modules, event) {
  let answer;
  const fetch = async (url, { method, body }) => {
    answer = { url, method, ...JSON.parse(body) };
    return { ok: true };
  };
  const exports = {};
  const { Code } = stack().named('AWS::Lambda::Function', name);
  const globals = { exports, Buffer, fetch, console: { error() {} }, require: (id) => modules[id] };
  runInNewContext(Code.ZipFile, globals);
  await exports.handler({ RequestId: 'request', ResponseURL: 'answers', ...event });
  return answer;
}
