import { inject } from 'vitest';

/** A value with each reference spelled as its logical id, less the common prefix and the hash. */
export function spell(value) {
  if (typeof value === 'string') return value;
  if (value['Fn::Join']) return value['Fn::Join'][1].map(spell).join('');
  return (value.Ref ?? value['Fn::GetAtt'][0]).replace(/^Service|[0-9A-F]{8}$/g, '');
}

/** Ways to look at one of the stacks that synthesis.ts makes. */
export function stack(variant = 'default') {
  const { template, ...nag } = inject('stacks')[variant];
  const resources = (type) =>
    Object.entries(template.Resources)
      .filter(([, { Type }]) => Type === type)
      .map(([id, resource]) => ({
        id,
        name: spell({ Ref: id }),
        dependsOn: resource.DependsOn,
        deletionPolicy: resource.DeletionPolicy,
        ...resource.Properties,
      }));
  const named = (type, prefix) => resources(type).find(({ name }) => name.startsWith(prefix));

  /** One line for each resource that a role may touch, however the CDK has grouped the statements. */
  const grants = (role) => {
    const actions = {};
    const policies = resources('AWS::IAM::Policy').filter(({ Roles }) => spell(Roles[0]) === role);
    for (const { Action, Resource } of policies
      .flatMap(({ PolicyDocument }) => PolicyDocument.Statement)
      .filter(({ Effect }) => Effect === 'Allow')) {
      for (const name of [Resource].flat().map(spell)) actions[name] = [actions[name] ?? [], Action].flat();
    }
    return Object.entries(actions)
      .map(([name, all]) => `${name} ${[...new Set(all)].sort().join(' ')}`)
      .sort();
  };
  const outputs = Object.fromEntries(
    Object.entries(template.Outputs).map(([name, { Value }]) => [name, spell(Value)]),
  );
  return { template, resources, named, grants, outputs, ...nag };
}
