import { Linter } from 'eslint';
import { describe, expect, test } from 'vitest';
import { deployedCode, visit } from '../test/edge.ts';

const PASSWORD = "snakes: 'n' läddérs";
const basic = (credentials) => `Basic ${Buffer.from(credentials).toString('base64')}`;
const guarded = await deployedCode('default', PASSWORD);
const open = await deployedCode('everyOption');

describe('with no setting', () => {
  test.each(['/', '/reports/a.txt', '/results/a.txt.json', '/catalog.json', '/assets/a.css', '/404.html'])(
    '%s asks for the password',
    (uri) => {
      const { statusCode, headers } = visit(guarded, uri);
      expect(statusCode).toBe(401);
      expect(headers['www-authenticate'].value).toMatch(/^Basic realm=/);
    },
  );

  test('the password opens the site under any user name', () => {
    for (const user of ['', 'ada'])
      expect(visit(guarded, '/', basic(`${user}:${PASSWORD}`)).uri).toBe('/index.html');
  });

  test.each([
    ['a wrong password', basic('ada:ladders')],
    ['an empty one', basic('ada:')],
    ['part of it', basic(`ada:${PASSWORD.slice(0, -1)}`)],
    ['its digest', basic(`ada:${/[0-9a-f]{64}/.exec(guarded)[0]}`)],
    ['another scheme', basic(`ada:${PASSWORD}`).replace('Basic', 'Bearer')],
    ['a garbled header', 'Basic %%%'],
  ])('%s is refused', (_, authorization) => {
    expect(visit(guarded, '/', authorization).statusCode).toBe(401);
  });

  test('not even the deployed code holds the password', () => {
    expect(guarded).not.toContain('snakes');
  });
});

describe.each([
  ['guarded', guarded, basic(`ada:${PASSWORD}`)],
  ['public', open, undefined],
])('the %s site', (_, code, authorization) => {
  const get = (uri) => visit(code, uri, authorization);

  test("serves a folder's index, and a file as it is", () => {
    expect(get('/').uri).toBe('/index.html');
    expect(get('/reports/winter/').uri).toBe('/reports/winter/index.html');
    expect(get('/reports/winter/index.html').uri).toBe('/reports/winter/index.html');
    expect(get('/results/winter.json').uri).toBe('/results/winter.json');
  });

  test("adds a folder's missing slash without leaving the site", () => {
    expect(get('/reports/winter.txt').headers.location.value).toBe('./winter.txt/');
    expect(get('/reports/previews/7/winter.txt').headers.location.value).toBe('./winter.txt/');
    expect(get('//elsewhere.invalid/page').headers.location.value).toBe('./page/');
  });

  test('keeps the query when it adds the slash', () => {
    const query = { players: { value: '2-4' }, seconds: { value: '12' } };
    const { headers } = visit(code, '/reports/winter.txt', basic(`ada:${PASSWORD}`), query);
    expect(headers.location.value).toBe('./winter.txt/?players=2-4&seconds=12');
  });

  test("has code in ES5 syntax, within CloudFront's 10 KB", () => {
    expect(new Linter().verify(code, { languageOptions: { ecmaVersion: 5, sourceType: 'script' } })).toEqual(
      [],
    );
    expect(Buffer.byteLength(code)).toBeLessThan(10_000);
  });
});
