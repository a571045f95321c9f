// Plain JavaScript, because it is also preloaded into Node 20.
import { BlockList, isIP } from 'node:net';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/** Node takes a missing host to mean this machine. */
function isLoopback(host) {
  if (!host || host === 'localhost') return true;
  const family = isIP(host);
  return family !== 0 && LOOPBACK.check(host, `ipv${family}`);
}

function refusal(target) {
  const message = `Tests may reach only loopback, not ${target}. Point the client at a local server.`;
  return Object.assign(new Error(message), { code: 'ERR_NOT_LOOPBACK' });
}

// Each way of refusing is the one that callers of that kind of function already handle.
function throwing(error) {
  throw error;
}
function rejecting(error) {
  return Promise.reject(error);
}
function callingBack(error, args) {
  process.nextTick(args.at(-1), error);
}
function destroying(error) {
  this.connecting = true;
  process.nextTick(() => this.destroy(error));
  return this;
}

function restrict(owner, name, forbiddenTarget, refuse) {
  const original = owner[name];
  function guarded(...args) {
    const target = forbiddenTarget(args);
    return target ? refuse.call(this, refusal(target), args) : original.apply(this, args);
  }
  // `util.promisify` reads symbols from the original.
  for (const symbol of Object.getOwnPropertySymbols(original)) guarded[symbol] = original[symbol];
  owner[name] = Object.assign(guarded, { loopbackOnly: true });
}

const unlessLoopback = (host) => (isLoopback(host) ? undefined : host);

function streamTarget(args) {
  // `net.connect` hands its arguments over as one array.
  const [first, second] = Array.isArray(args[0]) ? args[0] : args;
  if (typeof first === 'object') return first.path ? undefined : unlessLoopback(first.host);
  return typeof second === 'string' ? unlessLoopback(second) : undefined;
}

const datagramTarget = (args) => unlessLoopback(args.slice(1).find((arg) => typeof arg === 'string'));

// Looking up a numeric address asks nobody, and `listen` does it.
const lookupTarget = ([host]) => (isIP(host) ? undefined : unlessLoopback(host));

function restrictNames(dns, refuse) {
  restrict(dns, 'lookup', lookupTarget, refuse);
  for (const owner of [dns, dns.Resolver.prototype]) {
    const queries = Object.getOwnPropertyNames(owner).filter((name) =>
      /^(resolve|reverse|lookupService)/.test(name),
    );
    for (const name of queries) restrict(owner, name, ([host]) => `a name server (for ${host})`, refuse);
  }
}

/** Makes the given modules refuse everything but loopback. They are arguments so that a test can pass fakes. */
export function confineToLoopback({ net, dns, dgram }) {
  if (net.Socket.prototype.connect.loopbackOnly) return;
  restrict(net.Socket.prototype, 'connect', streamTarget, destroying);
  restrict(dgram.Socket.prototype, 'connect', datagramTarget, throwing);
  restrict(dgram.Socket.prototype, 'send', datagramTarget, throwing);
  restrictNames(dns, callingBack);
  restrictNames(dns.promises, rejecting);
}
