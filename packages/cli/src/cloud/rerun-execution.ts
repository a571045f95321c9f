import { randomUUID } from 'node:crypto';
import { S3Client } from '@aws-sdk/client-s3';
import {
  DescribeExecutionCommand,
  ListTagsForResourceCommand,
  SFNClient,
  StartExecutionCommand,
} from '@aws-sdk/client-sfn';
import { Journal, type JournalPage, type Scope } from '@boardwright/pipeline';
import { S3Store } from '@boardwright/pipeline/s3';
import { connection } from './connection.ts';
import { attempt, serviceError } from './errors.ts';

const JOURNAL_TAG = 'boardwright:journal';

/** A run of the stack's state machine. */
export interface Execution {
  arn: string;
  look(): Promise<Sighting>;
}

export interface Sighting {
  /** What the run has written since the last look. */
  pages: JournalPage[];
  running: boolean;
  /** Why it ended before its work was done. */
  fault?: string;
}

export async function startExecution(
  stateMachineArn: string,
  scope: Scope,
  region?: string,
): Promise<Execution> {
  // A run can last hours, and a moment's trouble with the network should not end the watch.
  const settings = { ...connection(region), maxAttempts: 8 };
  const sfn = new SFNClient(settings);
  const s3 = new S3Client({ ...settings, forcePathStyle: Boolean(process.env.AWS_ENDPOINT_URL) });

  const { tags } = await attempt(
    'read the state machine',
    sfn.send(new ListTagsForResourceCommand({ resourceArn: stateMachineArn })),
  );
  const bucket = tags?.find(({ key }) => key === JOURNAL_TAG)?.value;
  if (!bucket)
    throw serviceError(
      `the state machine has lost its tag ${JOURNAL_TAG}; set it to the name of the journal bucket`,
    );

  // A request that is sent twice under one name starts one run.
  const name = `${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}-${randomUUID().slice(0, 8)}`;
  const { executionArn = '' } = await attempt(
    'start the run',
    sfn.send(new StartExecutionCommand({ stateMachineArn, name, input: JSON.stringify(scope) })),
  );
  const journal = new Journal(new S3Store(s3, bucket), name);

  return {
    arn: executionArn,
    async look() {
      const {
        status = 'RUNNING',
        error,
        cause,
      } = await attempt('follow the run', sfn.send(new DescribeExecutionCommand({ executionArn })));
      // Read second, so that the journal of a run that has ended is whole.
      const pages = await attempt("read the run's journal", journal.news());
      const running = status === 'RUNNING';
      if (running || status === 'SUCCEEDED') return { pages, running };
      return { pages, running, fault: [status, error, cause?.slice(0, 500)].filter(Boolean).join(': ') };
    },
  };
}
