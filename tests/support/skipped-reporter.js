/** Names each skipped test under its reason, since the usual report gives only a count. */
export default class SkippedReporter {
  onInit({ logger }) {
    this.logger = logger;
  }

  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    // A test that a name filter left out has no note.
    const reasons = new Set(skipped.flatMap((test) => test.result().note ?? []));
    for (const reason of reasons) {
      const tests = skipped.filter((test) => test.result().note === reason);
      for (const { module, fullName } of tests) this.logger.log(`skipped: ${module.relativeModuleId} > ${fullName}`);
      this.logger.log(`${tests.length} skipped. ${reason}\n`);
    }
  }
}
