import { Duration } from 'aws-cdk-lib';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { QueueWorker } from './queue-worker.ts';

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
      // A whole core, and time to read 10,000 results when the catalog has to be made anew.
      memorySize: 1769,
      timeout: Duration.seconds(90),
      batchSize: 10,
      // Deduplication by content stays off: it would swallow a key's second change.
      fifo: true,
    });

    this.worker.allowObjects(site, ['GetObject'], ['results/*']);
    this.worker.allowObjects(site, ['GetObject', 'PutObject'], ['index.html', 'catalog.json']);
  }
}
