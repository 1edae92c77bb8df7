import { type BlockWriter, forKinds, literal, type Translator, type Translators } from "./BlockWriter.ts";

const CONDITIONS = {
  eq: { operator: "===", opposite: "!==", holds: (sign: number) => sign === 0 },
  ne: { operator: "!==", opposite: "===", holds: (sign: number) => sign !== 0 },
  lt: { operator: "<", opposite: ">=", holds: (sign: number) => sign < 0 },
  ge: { operator: ">=", opposite: "<", holds: (sign: number) => sign >= 0 },
  gt: { operator: ">", opposite: "<=", holds: (sign: number) => sign > 0 },
  le: { operator: "<=", opposite: ">", holds: (sign: number) => sign <= 0 },
};

function branch(condition: (writer: BlockWriter) => string): Translator {
  return (writer, { targets }) => {
    const test = writer.spill(condition(writer));
    writer.emit(`if (${test}) { ${writer.jump(targets[0])} }`);
  };
}

function comparing(kind: "I" | "A", operator: string): Translator {
  return branch((writer) => {
    const right = writer.pop(kind);
    return `${writer.pop(kind)} ${operator} ${right}`;
  });
}

const BRANCHES = Object.entries(CONDITIONS).flatMap(([suffix, { operator, opposite, holds }]) => {
  const againstZero = branch((writer) => {
    const { code, comparison } = writer.popOperand("I");
    if (!comparison) return `${code} ${operator} 0`;
    const { left, right, unordered } = comparison;
    // Every comparison with NaN is false, so one that must hold for it is written as the denial of its opposite.
    return holds(unordered) && unordered !== 0 ? `!(${left} ${opposite} ${right})` : `${left} ${operator} ${right}`;
  });
  return [
    [`if${suffix}`, againstZero],
    [`if_icmp${suffix}`, comparing("I", operator)],
  ];
});

function monitor(name: "enterMonitor" | "exitMonitor"): Translator {
  return (writer, { next }) => {
    writer.emit(`${writer.call(name, writer.pop("A"))};`);
    if (name === "enterMonitor") writer.emit(`if (${writer.unit.use("cpu")}.unwinding) ${writer.suspension(next)}`);
  };
}

export const CONTROL: Translators = {
  ...Object.fromEntries(BRANCHES),
  if_acmpeq: comparing("A", "==="),
  if_acmpne: comparing("A", "!=="),
  ifnull: branch((writer) => `${writer.pop("A")} === null`),
  ifnonnull: branch((writer) => `${writer.pop("A")} !== null`),

  goto(writer, { targets }) {
    writer.spill();
    writer.end(writer.jump(targets[0]));
  },

  switch(writer, { keys, targets }) {
    const fallback = targets[keys.length];
    const keysByTarget = new Map<number, number[]>();
    keys.forEach((key, index) => {
      if (!keysByTarget.get(targets[index])?.push(key)) keysByTarget.set(targets[index], [key]);
    });
    keysByTarget.delete(fallback);
    writer.emit(`switch (${writer.spill(writer.pop("I"))}) {`);
    for (const [target, cases] of keysByTarget) {
      writer.emit(`${cases.map((key) => `case ${key}:`).join(" ")} ${writer.jump(target)}`);
    }
    writer.emit("}");
    writer.end(writer.jump(fallback));
  },

  // A subroutine is plain jumps: `jsr` pushes where it came from, and `ret` chooses among the places that it could be.
  jsr(writer, { targets, next }) {
    writer.spill();
    writer.unit.reach(
      next,
      writer.stack.map(({ kind }) => kind),
    );
    writer.push("A", literal(next));
    writer.spill();
    writer.end(writer.jump(targets[0]));
  },

  ret(writer, { operand }) {
    const { unit } = writer;
    writer.spill();
    for (const { name, next } of unit.instructions.values()) {
      if (name === "jsr") writer.emit(`if (${unit.local(operand, "A")} === ${next}) { ${writer.jumpUnchecked(next)} }`);
    }
    writer.end(`${writer.call("invalid")};`);
  },

  ...forKinds("ilfda", "return", (kind) => (writer) => writer.end(`return ${writer.pop(kind)};`)),
  return: (writer) => writer.end("return;"),
  athrow: (writer) => writer.end(writer.raise(writer.popObject())),
  invalid: (writer) => writer.end(`${writer.call("invalid")};`),
  monitorenter: monitor("enterMonitor"),
  monitorexit: monitor("exitMonitor"),
};
