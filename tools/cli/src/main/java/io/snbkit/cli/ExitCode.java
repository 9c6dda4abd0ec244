package io.snbkit.cli;

import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.Verdict;

/** The exit codes, which mean the same for every command. */
final class ExitCode {
  static final int PASSED = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;
  static final int NO_VERDICT = 3;

  private ExitCode() {}

  static int of(Verdict verdict) {
    return switch (verdict) {
      case PASS -> PASSED;
      case FAIL -> FAILED;
      case INCONCLUSIVE -> NO_VERDICT;
    };
  }

  static int of(ErrorCode error) {
    return switch (error) {
      case INVALID_ARGUMENT, NOT_FOUND, ALREADY_EXISTS -> BAD_INPUT;
      case CONFLICT, NOT_IMPLEMENTED, UNAUTHENTICATED, UNAVAILABLE, OUTCOME_UNKNOWN, INTERNAL ->
          NO_VERDICT;
    };
  }
}
