// moto has no ItemBatcher and cannot call a function without Docker, so the definition is walked here.
// Only what it uses is understood, and any other field is refused, not passed over.
import assert from 'node:assert';

type Json = ReturnType<typeof JSON.parse>;

export interface World {
  invoke(payload: Json): Promise<unknown>;
  list(parameters: Json): Promise<unknown[]>;
}

const MAX_STATE_BYTES = 256 * 1024;
const FIELDS = `Type Next End Resource Parameters Result ResultPath Retry Catch Choices Default
  ItemReader ItemBatcher ItemsPath ItemSelector ItemProcessor MaxConcurrency`.split(/\s+/);

/** Runs a state machine to its end. An error's `name` is what `Retry` and `Catch` match. Nothing waits. */
export async function walk(
  { StartAt, States }: Json,
  input: Json,
  context: Json,
  world: World,
): Promise<Json> {
  let data = input;
  for (let name = StartAt; name;) {
    const state = States[name];
    assert.deepEqual(
      Object.keys(state).filter((field) => !FIELDS.includes(field)),
      [],
    );
    name = state.Next;
    if (state.Type === 'Choice') {
      const chosen = state.Choices.find(
        (rule: Json) => read(rule.Variable, data, context) === rule.NumericEquals,
      );
      name = chosen?.Next ?? state.Default;
    } else if (state.Type !== 'Succeed') {
      try {
        data = merge(data, state.ResultPath, small(await runState(state, data, context, world)));
      } catch (error) {
        const catcher = state.Catch?.find((rule: Json) => matches(rule, error));
        if (!catcher || error instanceof assert.AssertionError) throw error;
        const { name: kind, message } = error as Error;
        data = merge(data, catcher.ResultPath, {
          Error: kind,
          Cause: JSON.stringify({ errorMessage: message }),
        });
        name = catcher.Next;
      }
    }
  }
  return data;
}

async function runState(state: Json, data: Json, context: Json, world: World): Promise<Json> {
  if (state.Type === 'Pass') return state.Result;
  if (state.Type === 'Task')
    return withRetries(state.Retry, () => world.invoke(small(fill(state.Parameters, data, context))));
  assert.equal(state.Type, 'Map');
  const outputs = [];
  for (const input of await iterations(state, data, context, world)) {
    outputs.push(await walk(state.ItemProcessor, small(input), context, world));
  }
  return outputs;
}

async function iterations(map: Json, data: Json, context: Json, world: World): Promise<Json[]> {
  if (!map.ItemReader) {
    return read(map.ItemsPath, data, context).map((Value: Json) =>
      fill(map.ItemSelector, data, { ...context, Map: { Item: { Value } } }),
    );
  }
  const items = await world.list(fill(map.ItemReader.Parameters, data, context));
  const { MaxItemsPerBatch: size, BatchInput } = map.ItemBatcher;
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) => ({
    BatchInput: fill(BatchInput, data, context),
    Items: items.slice(index * size, (index + 1) * size),
  }));
}

async function withRetries(rules: Json[], call: () => Promise<unknown>): Promise<unknown> {
  const left = rules.map((rule) => rule.MaxAttempts);
  for (;;) {
    try {
      return await call();
    } catch (error) {
      const index = rules.findIndex((rule) => matches(rule, error));
      if (index < 0 || left[index]-- === 0) throw error;
    }
  }
}

function matches({ ErrorEquals }: Json, error: unknown): boolean {
  return ErrorEquals.includes('States.ALL') || ErrorEquals.includes((error as Error).name);
}

function fill(template: Json, data: Json, context: Json): Json {
  return Object.fromEntries(
    Object.entries<string>(template).map(([name, value]) =>
      name.endsWith('.$') ? [name.slice(0, -2), read(value, data, context)] : [name, value],
    ),
  );
}

function read(path: string, data: Json, context: Json): Json {
  const inArray = /^States\.Array\((.+)\)$/.exec(path);
  if (inArray) return [read(inArray[1], data, context)];
  const [root, ...names] = path.split('.');
  const value = names.reduce((part, name) => part?.[name], root === '$$' ? context : data);
  assert.notEqual(value, undefined, `${path} finds nothing`);
  return value;
}

function merge(data: Json, path: string | null = '$', result: Json): Json {
  if (path === null) return data;
  return path === '$' ? result : small({ ...data, [path.slice('$.'.length)]: result });
}

function small(value: Json): Json {
  assert(Buffer.byteLength(JSON.stringify(value)) <= MAX_STATE_BYTES, 'States.DataLimitExceeded');
  return value;
}
