package io.snbkit.sdk.operation;

import io.snbkit.sdk.InvalidArgumentException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The checks that the operations' constructors share. */
final class Require {
  private Require() {}

  static void text(String name, @Nullable String value) {
    if (value == null) {
      throw new InvalidArgumentException(name + " is null; give text, which may be empty");
    }
  }

  /** Cuts to milliseconds, so that an operation is the same before and after any transport. */
  static Instant date(String name, @Nullable Instant value) {
    if (value == null) {
      throw new InvalidArgumentException(name + " is null; give a date");
    }
    try {
      return Instant.ofEpochMilli(value.toEpochMilli());
    } catch (ArithmeticException e) {
      throw new InvalidArgumentException(
          "%s is %s; give a date that fits in 64 bits of milliseconds".formatted(name, value), e);
    }
  }

  static <T> List<T> list(String name, @Nullable List<T> values) {
    if (values == null || holdsNull(values)) {
      throw new InvalidArgumentException(
          name + " is null or holds a null; give a list, which may be empty");
    }
    return List.copyOf(values);
  }

  private static boolean holdsNull(List<?> values) {
    for (Object value : values) {
      if (value == null) {
        return true;
      }
    }
    return false;
  }

  static void atLeast(String name, int value, int least) {
    if (value < least) {
      throw new InvalidArgumentException("%s is %s; give %s or more".formatted(name, value, least));
    }
  }

  static void month(int month) {
    if (month < 1 || month > 12) {
      throw new InvalidArgumentException("month is %s; give 1 to 12".formatted(month));
    }
  }

  static void oneParent(long postId, long commentId) {
    if ((postId == AddComment.NO_PARENT) == (commentId == AddComment.NO_PARENT)) {
      throw new InvalidArgumentException(
          "replyToPostId is %s and replyToCommentId is %s; give one id, and -1 for the other"
              .formatted(postId, commentId));
    }
  }

  static void twoPersons(long person1Id, long person2Id) {
    if (person1Id == person2Id) {
      throw new InvalidArgumentException(
          "person1Id and person2Id are both %s; give two different persons".formatted(person1Id));
    }
  }
}
