import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { Analysis } from './analysis.ts';
import { Catalog } from './catalog.ts';
import { Cdn } from './cdn.ts';
import { PrivateBucket } from './private-bucket.ts';
import { SiteFiles } from './site-files.ts';

export interface BoardwrightProps {
  /** The folder that `npm run build` writes. Defaults to this checkout's. */
  readonly dist?: string;
}

/** A board put in the uploads bucket gets its result and its report on the site. */
export class Boardwright extends Construct {
  readonly uploadsBucket: IBucket;
  readonly siteBucket: IBucket;
  readonly siteUrl: string;

  constructor(scope: Construct, id: string, props: BoardwrightProps = {}) {
    super(scope, id);
    const dist = props.dist ?? fileURLToPath(new URL('../../dist', import.meta.url));

    const uploads = new PrivateBucket(this, 'Uploads');
    const site = new PrivateBucket(this, 'Site');
    const files = new SiteFiles(this, 'SiteFiles', { site, folder: join(dist, 'site') });
    const catalog = new Catalog(this, 'Catalog', { site, bundle: join(dist, 'functions/catalog') });
    const analysis = new Analysis(this, 'Analysis', {
      uploads,
      site,
      catalogQueue: catalog.worker.queue,
      bundle: join(dist, 'functions/analyze'),
    });

    // A new function writes pages that name the new assets, so those must be there first.
    for (const { worker } of [catalog, analysis]) worker.handler.node.addDependency(files);

    this.uploadsBucket = uploads;
    this.siteBucket = site;
    this.siteUrl = new Cdn(this, 'Cdn', { site }).url;
  }
}
