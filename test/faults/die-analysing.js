// Preloaded: the process dies, as when it runs out of memory, as soon as the engine decodes the board named Fatal.
const { decode } = TextDecoder.prototype;

TextDecoder.prototype.decode = function (...args) {
  const text = decode.apply(this, args);
  if (text.startsWith('{"name":"Fatal"')) process.kill(process.pid, 'SIGKILL');
  return text;
};
