package io.snbkit.acid.crash;

import java.nio.file.Path;
import java.util.function.Predicate;

/** Names the journals that a durability check writes, one for each round. */
public final class RoundJournals {
  private static final String PREFIX = "durability-round-";
  private static final String SUFFIX = ".jsonl";

  /** Matches the file name of any round's journal. */
  public static final Predicate<String> NAME =
      name -> name.startsWith(PREFIX) && name.endsWith(SUFFIX);

  private RoundJournals() {}

  /** Returns the journal of a round. Rounds count from 1. */
  public static Path of(Path folder, int round) {
    return folder.resolve(PREFIX + round + SUFFIX);
  }
}
