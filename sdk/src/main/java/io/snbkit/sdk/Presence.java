package io.snbkit.sdk;

import static java.util.Objects.requireNonNull;

import java.util.Objects;

/**
 * How much of an update a database holds.
 *
 * @param detail for a partial update, what is missing or different; otherwise empty
 */
public record Presence(State state, String detail) {
  public static final Presence WHOLE = new Presence(State.WHOLE, "");
  public static final Presence ABSENT = new Presence(State.ABSENT, "");

  /** Whether the database holds all of the update, some of it or none of it. */
  public enum State {
    WHOLE,
    /** The update's vertex or edge exists, but a part of it is missing or different. */
    PARTIAL,
    ABSENT
  }

  public Presence {
    requireNonNull(state, "state");
    detail = Objects.requireNonNullElse(detail, "");
  }

  public static Presence partial(String detail) {
    return new Presence(State.PARTIAL, detail);
  }
}
