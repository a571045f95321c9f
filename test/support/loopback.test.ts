import { execFileSync } from 'node:child_process';
import net from 'node:net';
import { expect, test, vi } from 'vitest';
import { confineToLoopback } from './loopback.js';

// Refusals are tried on fakes alone, so that a broken guard still could not send a packet.
function guardedFakes() {
  const reached = vi.fn();
  const call =
    () =>
    (...args) =>
      reached(...args);
  const names = () => ({ lookup: call(), resolve4: call(), Resolver: { prototype: { resolveTxt: call() } } });
  const modules = {
    net: { Socket: { prototype: { connect: call(), destroy: vi.fn() } } },
    dgram: { Socket: { prototype: { connect: call(), send: call() } } },
    dns: { ...names(), promises: names() },
  };
  confineToLoopback(modules);
  return {
    reached,
    socket: modules.net.Socket.prototype,
    udp: modules.dgram.Socket.prototype,
    dns: modules.dns,
  };
}

const REFUSED = { code: 'ERR_NOT_LOOPBACK' };
const connectForms = (host) => [[80, host], [{ host, port: 80 }], [[{ host, port: 80 }, null]]];

test.each(['queue.invalid', '127.0.0.1.invalid', 'localhost.invalid', '192.0.2.1', '2001:db8::1'])(
  'a connection to %s fails before it is made',
  async (host) => {
    for (const args of connectForms(host)) {
      const { socket, reached } = guardedFakes();
      socket.connect(...args);
      await new Promise(setImmediate);
      expect(socket.destroy.mock.calls).toMatchObject([[REFUSED]]);
      expect(reached).not.toHaveBeenCalled();
    }
  },
);

test.each(['localhost', '127.0.0.1', '127.8.0.2', '::1', undefined])(
  'a connection to %s goes ahead',
  (host) => {
    const { socket, reached } = guardedFakes();
    for (const args of connectForms(host)) socket.connect(...args);
    expect(reached.mock.calls).toEqual(connectForms(host));
  },
);

test('no name is looked up and no datagram leaves', async () => {
  const { dns, udp, reached } = guardedFakes();
  for (const query of [dns.lookup, dns.resolve4, dns.Resolver.prototype.resolveTxt]) {
    expect(await new Promise((done) => query('queue.invalid', done))).toMatchObject(REFUSED);
  }
  await expect(dns.promises.lookup('queue.invalid')).rejects.toMatchObject(REFUSED);
  await expect(dns.promises.resolve4('queue.invalid')).rejects.toMatchObject(REFUSED);
  expect(() => udp.send('hello', 53, '192.0.2.1')).toThrow('only loopback');
  expect(() => udp.connect(53, '192.0.2.1')).toThrow('only loopback');
  expect(reached).not.toHaveBeenCalled();
});

test('the guard is in place here and in a process that a test starts', () => {
  const probe = `[net.Socket.prototype.connect, dgram.Socket.prototype.send, dns.lookup, dns.promises.lookup,
    dns.resolve4, new dns.Resolver().resolve4].every((call) => call.loopbackOnly)`;
  expect(net.Socket.prototype.connect).toHaveProperty('loopbackOnly', true);
  expect(execFileSync(process.execPath, ['-p', probe], { encoding: 'utf8' })).toContain('true');
});
