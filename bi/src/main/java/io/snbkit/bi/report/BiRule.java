package io.snbkit.bi.report;

import io.snbkit.report.rules.Rule;
import java.util.List;

/** The rules of a BI run. Each requirement is worded as narrowly as the files can show it. */
enum BiRule implements Rule.Id {
  COMPLETE("Complete run", "No error, and no cut before the window is full", false),
  SCALE_FACTOR("Scale factor", "30 or larger", true),
  LOAD("Load time", "Under 24 hours", false),
  DAYS("Days", "The power batch has the first day, and no later day is skipped", false),
  WRITES("Writes", "Each batch has a time for its writes, with the precomputations", false),
  VARIANTS("Variants", "All 28 in each batch, and in order in the power batch", false),
  EXECUTIONS("Executions", "30 of each variant in each batch", true),
  SEQUENTIAL("Sequential reads", "The power batch's reads fit into its time one by one", false),
  WARMUP("No warm-up", "The timings list nothing before the one power batch", false),
  WINDOW("Throughput window", "Complete throughput batches of at least 1 h", true),
  MODE("Mode", "Writes and reads are disjoint, or ACID holds at snapshot isolation", false),
  VALIDATION("Validation", "Every answer is right, in all 28 variants, after a batch", false),
  VALIDATION_SIZE(
      "Size of the validation",
      "30 answers of each variant after a batch, on scale factor 10",
      true),
  PRICE("Price", "A three-year cost is stated, and agrees with its stated parts", true),
  RESULT_FILES("Result files", "Each can be read", false);

  /** The rules that no result file can show, and that therefore get no verdict. */
  static final List<String> FOR_THE_AUDITOR =
      List.of(
          "Reads and writes are in a query language, with no query-specific procedure in a"
              + " general-purpose language.",
          "The system is not told a read's variant, and no query tries to detect it.",
          "Indexes and materialised views are kept current by the writes, are built within the"
              + " load time, and are disclosed.",
          "No warm-up took place, and no power reads overlapped, in a way that the timings do not"
              + " show.",
          "The data and the parameters are LDBC's for the stated scale factor, and the validation's"
              + " expected answers are from a reference implementation.",
          "The price has its parts for hardware, licences and three years of maintenance. A cloud"
              + " price is that of three years reserved, without an upfront payment.");

  private final String title;
  private final String requirement;
  private final boolean excusedInTrial;

  BiRule(String title, String requirement, boolean excusedInTrial) {
    this.title = title;
    this.requirement = requirement;
    this.excusedInTrial = excusedInTrial;
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public String requirement() {
    return requirement;
  }

  @Override
  public boolean excusedInTrial() {
    return excusedInTrial;
  }

  @Override
  public boolean needsEvidence(boolean trial) {
    // Even a trial must show that it has a whole batch, with its writes.
    return !trial || this == WRITES || this == VARIANTS;
  }
}
