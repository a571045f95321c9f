import type { Command } from 'commander';
import type { DoctorOptions } from '../cloud/doctor/doctor.ts';
import { addExamples, seconds, stackName } from '../options.ts';
import type { Terminal } from '../terminal.ts';

export function register(program: Command, terminal: Terminal): void {
  addExamples(program.command('doctor'), {
    'doctor --stack Boardwright':
      'after a deploy, check that an upload gets a report that no stranger can read',
  })
    .description('send a test board through a deployed stack, and name the first link that is broken')
    .requiredOption('--stack <name>', 'the name of the deployed stack', stackName)
    .option('--region <region>', "the stack's AWS region (default: that of your AWS settings)")
    .option('--timeout <seconds>', 'the longest wait for any one link', seconds, 180)
    .action(async (options: DoctorOptions) => {
      const { doctor } = await import('../cloud/doctor/doctor.ts');
      await doctor(options, terminal);
    });
}
