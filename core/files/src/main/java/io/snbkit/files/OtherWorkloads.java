package io.snbkit.files;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** Recognises the files of Interactive v2 and of the BI workload, which users mistake for v1's. */
public final class OtherWorkloads {
  public static final String V2 = "Interactive v2";
  public static final String BI = "the BI workload";
  public static final String SPARK = "Spark Datagen, for Interactive v2 or the BI workload";
  public static final String SPARK_RAW =
      "the raw layout of Spark Datagen, from which the data of Interactive v2 and the BI workload"
          + " are made";

  private static final String V1_DATA =
      "its data goes to 'snbkit validate --data' or 'snbkit run --data'";
  private static final String V1_PARAMETERS =
      "its substitution parameters go to 'snbkit run --params'";
  private static final String V1_VALIDATION = "its validation files go to 'snbkit validate'";

  private static final String V2_OPERATION = "Ldbc(Insert|Delete)[1-8]\\w+|LdbcQuery(3|13|14)[ab]";
  private static final int ENTRIES_SEARCHED = 2000;

  private record Sign(String origin, Pattern path) {
    Sign(String origin, String path) {
      this(origin, Pattern.compile(path, Pattern.CASE_INSENSITIVE));
    }
  }

  private static final List<Sign> SIGNS =
      List.of(
          new Sign(V2, "/interactive-[0-9]+[ab]?\\.(parquet|csv)$"),
          new Sign(V2, "/(inserts|deletes)/\\w+\\.parquet$"),
          new Sign(BI, "/bi-[0-9]+[ab]?\\.csv$"),
          new Sign(BI, "/output-sf[0-9.]+/(results|timings)\\.csv$"),
          new Sign(SPARK_RAW, "/(csv|parquet)/raw/[^/]+-fk(/|$)"),
          new Sign(SPARK_RAW, "/(place|person|comment)/part_[0-9]+_[0-9]+\\.[^/]+$"),
          new Sign(SPARK_RAW, "/(static|dynamic)/\\w+/part_[0-9]+_[0-9]+\\.[^/]+$"),
          new Sign(SPARK, "/initial_snapshot(/(static|dynamic))?$|/(inserts|deletes)/dynamic$"),
          new Sign(SPARK, "(composite|singular)-(merged|projected)-fk[^/]*$"),
          new Sign(SPARK, "/((static|dynamic)/\\w+|place|person)/part-[^/]*$"));

  private static final List<Sign> V1_SIGNS =
      List.of(
          new Sign(V1_DATA, "/(person|post)(_[0-9]+)+\\.csv[^/]*$|/updateStream[^/]*$"),
          new Sign(V1_PARAMETERS, "/interactive_[0-9]+_param\\.txt[^/]*$"),
          new Sign(V1_VALIDATION, "/validation_params[^/]*$"));

  private OtherWorkloads() {}

  /**
   * Refuses another workload's files and archives. They are the likeliest reasons why a path lacks
   * the files that were looked for.
   */
  public static void refuseIfForeignOrArchive(Path given) {
    refuse(given, SIGNS, OtherWorkloads::belongsTo);
    OtherFormats.refuse(given);
    CompressedFiles.refuseIfArchive(given);
    if (Files.isDirectory(given)) {
      CompressedFiles.in(given).forEach(CompressedFiles::refuseIfArchive);
    }
  }

  /** Refuses Interactive v1's files, in a path that lacks what a BI command has looked for. */
  public static void refuseIfInteractive(Path given) {
    refuse(given, V1_SIGNS, OtherWorkloads::belongsToInteractive);
  }

  private static void refuse(
      Path given, List<Sign> signs, BiFunction<Path, String, String> message) {
    Queue<Path> waiting = new ArrayDeque<>(List.of(given));
    for (int seen = 0; seen < ENTRIES_SEARCHED && !waiting.isEmpty(); seen++) {
      Path path = waiting.remove();
      String text = path.toAbsolutePath().normalize().toString().replace(File.separatorChar, '/');
      for (Sign sign : signs) {
        if (sign.path().matcher(text).find()) {
          throw new InvalidArgumentException(message.apply(path, sign.origin()));
        }
      }
      if (Files.isDirectory(path) && Files.isReadable(path)) {
        waiting.addAll(Folders.children(path));
      }
    }
  }

  public static boolean isV2Operation(String className) {
    return className.matches("(?i)" + V2_OPERATION);
  }

  /** A file that also has the keys of v1's updates serves both drivers. */
  static void refuseIfV2Keys(Path file, Set<String> keys) {
    if (keys.stream().noneMatch(key -> key.contains(".LdbcUpdate"))) {
      for (String key : keys) {
        if (key.matches("ldbc\\.snb\\.interactive\\.(" + V2_OPERATION + ")_enable")) {
          throw new InvalidArgumentException(belongsTo(file + ", with its key " + key + ",", V2));
        }
      }
    }
  }

  public static String belongsTo(Object what, String origin) {
    return "%s belongs to %s; snbkit is for Interactive v1, so use the files of Hadoop Datagen and the driver 1.2.0"
        .formatted(what, origin);
  }

  private static String belongsToInteractive(Object what, String remedy) {
    return "%s belongs to the Interactive workload, and not to BI; %s".formatted(what, remedy);
  }
}
