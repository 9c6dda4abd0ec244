package io.snbkit.sdk.operation;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.Ranges;
import io.snbkit.sdk.limits.RequestLimits;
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
    // JSON can spell a lone surrogate and UTF-8 cannot, so a database would change the text.
    for (int at = 0; at < value.length(); ) {
      int codePoint = value.codePointAt(at);
      if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
        throw new InvalidArgumentException(
            "%s has half a surrogate pair at index %s; give whole Unicode characters"
                .formatted(name, at));
      }
      at += Character.charCount(codePoint);
    }
  }

  static List<String> texts(String name, @Nullable List<String> values) {
    List<String> copy = list(name, values);
    copy.forEach(value -> text(name, value));
    return copy;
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
    if (values.size() > RequestLimits.MAX_LIST_LENGTH) {
      throw new InvalidArgumentException(
          "%s has %s elements; give at most %s"
              .formatted(name, values.size(), RequestLimits.MAX_LIST_LENGTH));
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

  static void limit(int limit) {
    Ranges.require("limit", limit, 1, RequestLimits.MAX_ROW_LIMIT);
  }

  static void durationDays(int days) {
    Ranges.require("durationDays", days, 0, Integer.MAX_VALUE);
  }

  static void month(int month) {
    Ranges.require("month", month, 1, 12);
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
