export * from './boardwright.ts';
export type { GithubAccess } from './github-roles.ts';
export type { SiteDomain } from './cdn.ts';
