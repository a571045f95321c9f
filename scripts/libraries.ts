// Adds to `dist/` what only the npm package needs: the engine and the CDK construct as libraries, with their types.
import ts from 'typescript';
import { join } from 'node:path';
import { bundleWithLicenses } from './licenses.ts';

const ENGINE = 'packages/engine/src/public.ts';
const CDK = 'infra/src/index.ts';

function emitTypes(): void {
  const { options } = ts.convertCompilerOptionsFromJson(
    ts.readConfigFile('tsconfig.base.json', ts.sys.readFile).config.compilerOptions,
    '.',
  );
  const program = ts.createProgram([ENGINE, CDK], {
    ...options,
    noEmit: false,
    // `npm run typecheck` does that.
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: '.',
    outDir: 'dist/types',
  });
  const { diagnostics } = program.emit(undefined, (path, text, _bom, _onError, [source] = []) => {
    const usesZod = text.includes("from 'zod'");
    ts.sys.writeFile(path, usesZod ? expandTypes(source, program.getTypeChecker()) : text);
  });
  if (diagnostics.length > 0) {
    throw new Error(
      diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')).join('\n'),
    );
  }
}

/** The types that a schema file infers, written out, so that the package does not need zod. */
function expandTypes(source: ts.SourceFile, checker: ts.TypeChecker): string {
  const whole = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;
  const lines = source.statements
    .filter(ts.isTypeAliasDeclaration)
    .map(
      ({ name }) =>
        `export type ${name.text} = ${checker.typeToString(checker.getTypeAtLocation(name), undefined, whole)};\n`,
    );
  return lines.join('');
}

process.chdir(join(import.meta.dirname, '..'));
const library = { format: 'esm', target: 'es2023', logLevel: 'warning' } as const;
await Promise.all([
  // The browser's builds of its libraries need nothing of Node, and so run in both.
  bundleWithLicenses({
    ...library,
    entryPoints: [ENGINE],
    outfile: 'dist/engine/index.js',
    platform: 'browser',
  }),
  bundleWithLicenses({
    ...library,
    entryPoints: [CDK],
    outfile: 'dist/cdk/index.js',
    platform: 'node',
    external: ['aws-cdk-lib', 'constructs'],
  }),
]);
emitTypes();
