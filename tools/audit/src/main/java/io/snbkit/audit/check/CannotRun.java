package io.snbkit.audit.check;

/** Ends a step for which the target or the data set lacks something. It names what to add. */
final class CannotRun extends RuntimeException {
  private static final long serialVersionUID = 1L;

  CannotRun(String reasonAndRemedy) {
    super(reasonAndRemedy);
  }
}
