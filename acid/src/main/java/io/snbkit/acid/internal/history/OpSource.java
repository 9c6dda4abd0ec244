package io.snbkit.acid.internal.history;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Parses Jepsen's operations one at a time, whether they stand alone or in one large sequence. A
 * value is made of maps, lists and scalars.
 */
interface OpSource {
  String CUT_OFF = "the file ends in the middle of the history; copy or export it again";
  String TOO_DEEP = "the values are nested too deeply; check that this is a history";

  /**
   * Moves to the next operation, and tells whether there is one.
   *
   * @throws InvalidArgumentException if the text is malformed at {@link #line}
   */
  boolean advance() throws IOException;

  /** Returns what stands in the operation's place, which in a wrong file is not a map. */
  @Nullable Object value();

  /** Returns the line on which the operation begins, or that of a syntax error. */
  long line();

  /** Writes a value as the file does. */
  String spell(@Nullable Object value);
}
