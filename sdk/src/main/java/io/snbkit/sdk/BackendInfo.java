package io.snbkit.sdk;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.operation.OperationType;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a backend says about itself.
 *
 * @param name the product, for people to read
 * @param operations the operations that it implements
 */
public record BackendInfo(String name, Set<OperationType> operations) {
  public BackendInfo {
    requireNonNull(name);
    operations = Collections.unmodifiableSet(new TreeSet<>(operations));
  }

  /** Describes a backend that implements all 29 operations. */
  public static BackendInfo complete(String name) {
    return new BackendInfo(name, EnumSet.allOf(OperationType.class));
  }
}
