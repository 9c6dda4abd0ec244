package io.snbkit.report;

import io.snbkit.report.rules.Rule;

/** The rules of an Interactive run. */
enum InteractiveRule implements Rule.Id {
  COMPLETE("Complete run", "The run ended by itself, and its log is whole", false),
  OFFICIAL_DRIVER("Official driver", "The official LDBC driver made the run", true),
  SCALE_FACTOR("Scale factor", "30 or larger", true),
  OPERATIONS("Operations", "All 29 types ran", true),
  WARMUP("Warm-up", "30 to 35 minutes", true),
  WINDOW("Measurement window", "2 h to 2 h 15 min", true),
  RATIO("Time compression ratio", "On a schedule, at 0.001 or more", true),
  ON_TIME("On time", "At least 95% start less than 1 s after they are due", false),
  MIX("Mix", "The reads come in the proportions of the scale factor", false),
  UPDATES("Updates", "They last to the end of the run", false),
  INTERLEAVE("Update interleave", "The value that the generator wrote", false),
  LOAD("Load", "The database holds what the data set's files hold", false),
  VALIDATION("Validation", "Every answer is right, in all 29 types", false),
  VALIDATION_SIZE(
      "Size of the validation",
      "100,000 operations in the official driver, on scale factor 10",
      true),
  ANSWERS("Answers under load", "No sampled read is wrong, and no update is lost", false),
  ACID("ACID", "The suite passes, at read committed or above", false),
  DURABILITY(
      "Durability",
      "No acknowledged update is lost in a crash, which outside a trial ends a repeat of the run",
      false),
  RESULT_FILES("Result files", "Each can be read", false);

  private final String title;
  private final String requirement;
  private final boolean excusedInTrial;

  InteractiveRule(String title, String requirement, boolean excusedInTrial) {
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
    // Even a trial needs the log, since nothing else shows that the run was on time.
    return trial ? this == COMPLETE : this != ANSWERS;
  }
}
