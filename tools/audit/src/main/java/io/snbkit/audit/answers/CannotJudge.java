package io.snbkit.audit.answers;

/** Says why the state that a run's reads saw cannot be rebuilt. It is no fault of the backend. */
final class CannotJudge extends RuntimeException {
  private static final long serialVersionUID = 1L;

  CannotJudge(String reason) {
    super(reason);
  }
}
