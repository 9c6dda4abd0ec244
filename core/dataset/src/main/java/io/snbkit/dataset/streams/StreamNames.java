package io.snbkit.dataset.streams;

import io.snbkit.files.Folders;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import java.util.Locale;

/** The names of the update streams, of the property file beside them, and of that file's keys. */
public final class StreamNames {
  public static final String PERSON_ENDING = "_person.csv";
  public static final String FORUM_ENDING = "_forum.csv";
  public static final String PROPERTIES = "updateStream.properties";

  /** Datagen writes its keys with the prefix that the LDBC driver gives to the workload's keys. */
  public static final String KEY_PREFIX = "ldbc.snb.interactive.";

  public static final String LAST_TIME_KEY = KEY_PREFIX + "max_write_event_start_time";
  public static final String INTERLEAVE_KEY = KEY_PREFIX + "update_interleave";
  public static final String COUNT_KEY = KEY_PREFIX + "num_events";

  private static final String STEM = "updateStream";

  private StreamNames() {}

  /** New persons have streams of their own, and every other update is in a forum stream. */
  public static String endingFor(OperationType update) {
    return update == OperationType.IU1 ? PERSON_ENDING : FORUM_ENDING;
  }

  /** Returns the name of the stream with this ending in a data set of one partition. */
  public static String fileName(String ending) {
    return fileName(0, ending);
  }

  /** Returns the name of a partition's stream with this ending. The first partition is 0. */
  public static String fileName(int partition, String ending) {
    return STEM + "_0_" + partition + ending;
  }

  /** Returns the name that a data set's stream has when it is plain, in Datagen's letter case. */
  public static String plainName(Path stream) {
    return STEM + Folders.plainName(stream).substring(STEM.length());
  }

  /** Ignores the letter case and the compression of the file. */
  public static boolean hasEnding(Path file, String ending) {
    return Folders.plainName(file).endsWith(ending);
  }

  /** Knows the file into which someone has merged the person and the forum streams. */
  static boolean isMergedStream(Path file) {
    return Folders.plainName(file).matches("update_?streams?[^.]*\\.csv");
  }

  /** The ending is not enough in a data set, which may hold {@code person_knows_person.csv}. */
  public static boolean isStreamOfDataset(Path file) {
    return Folders.plainName(file).startsWith(STEM.toLowerCase(Locale.ROOT))
        && (hasEnding(file, PERSON_ENDING) || hasEnding(file, FORUM_ENDING));
  }
}
