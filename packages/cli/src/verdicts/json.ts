import type { CheckedFile, CheckReport } from '@boardwright/engine';
import { EXIT } from '../terminal.ts';
import { getExitCode, getGrade, locateTarget, type Judged, type Policy, type WithResult } from './judged.ts';

/** What `--json` prints. Programs rely on its fields, which schemas/check.json describes. */
export function toCheckReport(files: readonly Judged[], policy: Policy): CheckReport {
  const checked = files.map((file) => toCheckedFile(file, policy));
  return {
    exitCode: checked.reduce<number>((highest, { exitCode }) => Math.max(highest, exitCode), EXIT.done),
    brief: policy.brief?.path,
    files: checked,
  };
}

const NO_RESULT = { kind: null, diagnostics: [], targets: [], findings: [], variants: [] };

function toCheckedFile(file: Judged, policy: Policy): CheckedFile {
  return {
    path: file.path,
    grade: getGrade(file, policy),
    exitCode: getExitCode(file, policy),
    ...('result' in file ? pickFromResult(file, policy) : { reason: file.reason, ...NO_RESULT }),
    baseline: file.comparison,
  };
}

function pickFromResult(
  { path, result, address }: WithResult,
  policy: Policy,
): Omit<CheckedFile, 'path' | 'grade' | 'exitCode'> {
  const { name, kind, diagnostics, targets, findings = [], figures, variants = [] } = result;
  const locate = (verdicts: typeof targets): typeof targets =>
    verdicts.map((verdict) => ({ ...verdict, line: locateTarget(verdict, path, policy).line }));
  return {
    name,
    kind,
    report: address,
    diagnostics,
    targets: locate(targets),
    findings,
    figures,
    variants: variants.map((variant) => ({ name: variant.name, targets: locate(variant.targets) })),
  };
}
