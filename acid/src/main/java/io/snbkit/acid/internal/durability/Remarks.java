package io.snbkit.acid.internal.durability;

import java.util.LinkedHashSet;
import java.util.Set;

/** Collects what rules out a pass, and what even a pass leaves unchecked, each only once. */
final class Remarks {
  final Set<String> doubts = new LinkedHashSet<>();
  final Set<String> warnings = new LinkedHashSet<>();

  void doubt(String text) {
    doubts.add(text);
  }

  void warn(String text) {
    warnings.add(text);
  }
}
