package io.snbkit.sdk.operation;

/** The result of an update: the backend has committed it. */
public record Done() {
  /** All instances are equal; this one saves making another. */
  public static final Done INSTANCE = new Done();
}
