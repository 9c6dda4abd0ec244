package io.snbkit.sdk;

import java.util.Locale;
import java.util.Map;

/**
 * Which answer to give where the specification and LDBC's Cypher reference disagree. Every such
 * difference is a method here.
 */
public enum Semantics {
  /** Answers as the Cypher reference, which an audit validates against. This is the default. */
  AUDIT,
  /** Answers as the specification says. */
  SPEC;

  /** The key that selects the semantics in a backend's settings. */
  public static final String SETTING = "semantics";

  /** Reads {@link #SETTING}, which is {@code audit} (the default) or {@code spec}. */
  public static Semantics from(Map<String, String> settings) {
    String value = settings.getOrDefault(SETTING, AUDIT.name());
    try {
      return valueOf(value.strip().toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw new InvalidArgumentException(
          "%s is '%s'; give audit or spec".formatted(SETTING, value), e);
    }
  }

  /** Tells whether IC2 returns a message created exactly at {@code maxDate}. */
  public boolean ic2IncludesMaxDate() {
    return this == AUDIT;
  }

  /** Tells whether IC12 also accepts a tag whose own name is {@code tagClassName}. */
  public boolean ic12MatchesTagName() {
    return this == AUDIT;
  }

  /** Tells whether IS2 puts the lower id first among messages of the same date. */
  public boolean is2LowerIdFirst() {
    return this == AUDIT;
  }
}
