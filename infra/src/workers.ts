import { Duration } from 'aws-cdk-lib';
import { EventType, type IBucket } from 'aws-cdk-lib/aws-s3';
import { SqsDestination } from 'aws-cdk-lib/aws-s3-notifications';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { ONE_CORE_MB } from './node-function.ts';
import { QueueWorker } from './queue-worker.ts';

export interface AnalysisProps {
  readonly uploads: IBucket;
  readonly site: IBucket;
  readonly catalogQueue: IQueue;
  readonly bundle: string;
}

/** Turns each change in the uploads bucket into a result and a report. */
export class Analysis extends Construct {
  readonly worker: QueueWorker;

  constructor(scope: Construct, id: string, { uploads, site, catalogQueue, bundle }: AnalysisProps) {
    super(scope, id);
    this.worker = new QueueWorker(this, 'Worker', {
      bundle,
      environment: {
        UPLOADS_BUCKET: uploads.bucketName,
        SITE_BUCKET: site.bucketName,
        CATALOG_QUEUE_URL: catalogQueue.queueUrl,
      },
      memorySize: ONE_CORE_MB,
      // The handler stops an analysis after 30 seconds, and needs the rest to say so.
      timeout: Duration.seconds(40),
      // A file that kills the process fails its whole batch, so each batch is one file.
      batchSize: 1,
      // A new account may run only ten functions at once, and the catalog needs one of them.
      maxConcurrency: 8,
    });

    this.worker.allowObjects(uploads, ['GetObject'], ['*']);
    this.worker.allowObjects(
      site,
      ['GetObject', 'PutObject', 'DeleteObject'],
      ['results/*', 'reports/*', 'history/*'],
    );
    this.worker.allow(['sqs:SendMessage'], [catalogQueue.queueArn]);

    // An object that a lifecycle rule expires sends no ObjectRemoved.
    for (const event of [
      EventType.OBJECT_CREATED,
      EventType.OBJECT_REMOVED,
      EventType.LIFECYCLE_EXPIRATION,
    ]) {
      uploads.addEventNotification(event, new SqsDestination(this.worker.queue));
    }
  }
}

export interface CatalogProps {
  readonly site: IBucket;
  readonly bundle: string;
}

/** The one writer of the index. Its FIFO queue has a single message group, so batches never overlap. */
export class Catalog extends Construct {
  readonly worker: QueueWorker;

  constructor(scope: Construct, id: string, { site, bundle }: CatalogProps) {
    super(scope, id);
    this.worker = new QueueWorker(this, 'Worker', {
      bundle,
      environment: { SITE_BUCKET: site.bucketName },
      // Enough to read 10,000 results when the catalog has to be rebuilt.
      memorySize: ONE_CORE_MB,
      timeout: Duration.seconds(90),
      batchSize: 10,
      // Deduplication by content stays off: it would swallow a key's second change.
      fifo: true,
    });

    this.worker.allowObjects(site, ['GetObject'], ['results/*']);
    this.worker.allowObjects(site, ['GetObject', 'PutObject'], ['index.html', 'catalog.json']);
  }
}
