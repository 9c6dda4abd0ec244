package io.snbkit.results.json;

import java.util.List;

/** The fields of {@code load}. It has no steps if an earlier load was kept. */
public record LoadJson(List<Step> steps) implements ResultFields {
  /** The time of one step of the load. */
  public record Step(String name, double seconds) {}
}
