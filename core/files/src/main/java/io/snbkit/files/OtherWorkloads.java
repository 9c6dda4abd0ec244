package io.snbkit.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognises the files of another workload than a command's, and names the command for them. */
public final class OtherWorkloads {
  private static final String USE_V1 =
      "; Interactive v1 needs the files of Hadoop Datagen and the driver 1.2.0";
  private static final String BI = "the BI workload; ";
  private static final String V1 = "the Interactive workload, and not to BI; ";

  // Each of these says whose a file is, and what to do with it.
  public static final String V2 = "Interactive v2" + USE_V1;
  public static final String BI_PARAMETERS =
      BI + "give its folder to 'snbkit bi validate' or 'snbkit bi run' as --params";
  public static final String BI_RESULTS =
      BI + "check it with 'snbkit bi validate', as --expected or --actual";
  public static final String BI_RUN =
      BI + "give its folder to 'snbkit report', and its results.csv to 'snbkit bi validate'";
  public static final String EARLY_BI =
      "an early version of the BI workload; measure today's with 'snbkit bi run'";
  public static final String SPARK =
      "Spark Datagen, for Interactive v2 or the BI workload; for BI, give the data set to"
          + " 'snbkit bi validate' or 'snbkit bi run' as --data"
          + USE_V1;
  public static final String SPARK_RAW =
      "the raw layout of Spark Datagen, from which the data of Interactive v2 and the BI workload"
          + " are made, or to a development version before it"
          + USE_V1;

  private static final String V1_DATA =
      V1 + "give the data set to 'snbkit validate' or 'snbkit bench' as --data";
  private static final String V1_PARAMETERS =
      V1 + "'snbkit bench --data' finds such parameters beside their data set";
  private static final String V1_VALIDATION = V1 + "give it to 'snbkit validate' as --params";
  private static final String V1_RUN = V1 + "give its folder to 'snbkit report'";

  private static final Pattern V1_VALIDATION_LINE =
      Pattern.compile("(ï»¿)?\\s*(\\{\".*\\} *\\||\\[\"[\\w.]+\\.Ldbc)");
  private static final int FIRST_LINE_BYTES = 16 << 10;
  private static final String V2_OPERATION = "Ldbc(Insert|Delete)[1-8]\\w+|LdbcQuery(3|13|14)[ab]";
  private static final int ENTRIES_SEARCHED = 2000;

  /** A sign counts at most {@code depth} levels below the path that the user has given. */
  private record Sign(String origin, Pattern path, int depth) {
    Sign(String origin, String path) {
      this(origin, Pattern.compile(path, Pattern.CASE_INSENSITIVE), Integer.MAX_VALUE);
    }
  }

  private static final List<Sign> SIGNS =
      List.of(
          new Sign(V2, "/interactive-[0-9]+[ab]?\\.(parquet|csv)$"),
          new Sign(V2, "/(inserts|deletes)/\\w+\\.parquet$"),
          new Sign(BI_PARAMETERS, "/bi-[0-9]+[ab]?\\.csv$"),
          new Sign(BI_RUN, "/output-sf[0-9.]+/(results|timings)\\.csv$"),
          // So common a name says nothing about a folder far above it.
          new Sign(BI_RUN, Pattern.compile("(?i)/timings\\.csv$"), 2),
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
          new Sign(V1_VALIDATION, "/validation_params[^/]*$"),
          new Sign(V1_RUN, "-results_log\\.csv[^/]*$"));

  private OtherWorkloads() {}

  /**
   * Refuses another workload's files and archives. They are the likeliest reasons why a path lacks
   * the files that were looked for.
   */
  public static void refuseIfForeignOrArchive(Path given) {
    refuseIfForeign(given);
    OtherFormats.refuse(given);
    CompressedFiles.refuseIfArchive(given);
    if (Files.isDirectory(given)) {
      CompressedFiles.in(given).forEach(CompressedFiles::refuseIfArchive);
    }
  }

  /** Refuses the files of Interactive v2 and of BI, at or below the path. */
  public static void refuseIfForeign(Path given) {
    refuse(given, SIGNS);
  }

  /** Refuses Interactive v1's files, in a path that lacks what a BI command has looked for. */
  public static void refuseIfInteractive(Path given) {
    // A data set's folder may hold several kinds, and the data is the one to name.
    V1_SIGNS.forEach(sign -> refuse(given, List.of(sign)));
    if (Files.isRegularFile(given)) {
      try (InputStream in = CompressedFiles.open(given)) {
        String start = new String(in.readNBytes(FIRST_LINE_BYTES), ISO_8859_1);
        if (V1_VALIDATION_LINE.matcher(start).lookingAt()) {
          throw new InvalidArgumentException(belongsTo(given, V1_VALIDATION));
        }
      } catch (IOException e) {
        throw TextFiles.unreadable(given, e);
      }
    }
  }

  private static void refuse(Path given, List<Sign> signs) {
    Queue<Path> waiting = new ArrayDeque<>(List.of(given));
    for (int seen = 0; seen < ENTRIES_SEARCHED && !waiting.isEmpty(); seen++) {
      Path path = waiting.remove();
      String text = path.toAbsolutePath().normalize().toString().replace(File.separatorChar, '/');
      for (Sign sign : signs) {
        if (path.getNameCount() - given.getNameCount() <= sign.depth()
            && sign.path().matcher(text).find()) {
          throw new InvalidArgumentException(belongsTo(path, sign.origin()));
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

  /** Says whose something is, with one of this class's constants. */
  public static String belongsTo(Object what, String origin) {
    return what + " belongs to " + origin;
  }
}
