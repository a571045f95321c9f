// Preloaded into every Node process of a test run: the SQS client follows the real AWS addresses
// that the local server hands out, so one wrong option would otherwise send requests to AWS.
import dgram from 'node:dgram';
import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';
import { confineToLoopback } from './loopback.js';

confineToLoopback({ net, dns, dgram });
syncBuiltinESMExports();
