package io.snbkit.benchmarks.targets;

import io.snbkit.benchmarks.targets.Programs.Finished;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.files.Folders;
import io.snbkit.files.ScratchFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Times the whole command {@code convert} in each direction, on a generated data set and on one
 * with ten times the persons. The arguments are the smaller number of persons, and the rounds.
 */
public final class ConvertBenchmark {
  private static final String SHUFFLED = "shuffled";

  /** {@code input} is the name of a folder that {@link #prepare} writes. */
  private record Direction(String input, String flags, String javaOptions) {}

  private static final List<Direction> DIRECTIONS =
      List.of(
          new Direction("composite", "--layout merge_foreign", ""),
          new Direction("composite", "--headers neo4j", ""),
          new Direction("composite", "--partitions 16", ""),
          new Direction("basic", "--layout composite_merge_foreign --dates text", ""),
          new Direction("merge_foreign", "--layout basic --dates millis", ""),
          new Direction(SHUFFLED, "--layout composite_merge_foreign --dates text", ""),
          new Direction(SHUFFLED, "--layout composite_merge_foreign --dates text", "-Xmx64m"));

  private ConvertBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    int persons = args.length > 0 ? Integer.parseInt(args[0]) : 10_000;
    int rounds = args.length > 1 ? Integer.parseInt(args[1]) : 3;
    // The launcher may build first, which must not be timed.
    Programs.run(Programs.SNBKIT, "--version");
    try (ScratchFolder small = new ScratchFolder();
        ScratchFolder large = new ScratchFolder()) {
      prepare(small.path, persons);
      prepare(large.path, 10 * persons);
      System.out.println("| Input | Flags | MB | Seconds | MB a second | Growth | Peak MiB |");
      System.out.println("|---|---|---|---|---|---|---|");
      for (Direction direction : DIRECTIONS) {
        measure(direction, small.path, large.path, rounds);
      }
    }
  }

  private static void prepare(Path home, int persons) throws IOException, InterruptedException {
    Path source = home.resolve("composite");
    new Generator(persons, 1, Layout.COMPOSITE, DateStyle.TEXT).write(source, Progress.NONE);
    convert(source, home.resolve("merge_foreign"), "--layout merge_foreign", "");
    convert(source, home.resolve("basic"), "--layout basic --dates millis", "");
    convert(source, home.resolve(SHUFFLED), "--layout basic --dates millis", "");
    Random random = new Random(1);
    for (Path file : Folders.children(home.resolve(SHUFFLED + "/social_network/dynamic"))) {
      List<String> lines = new ArrayList<>(Files.readAllLines(file));
      Collections.shuffle(lines.subList(1, lines.size()), random);
      Files.write(file, lines);
    }
  }

  private static void measure(Direction direction, Path small, Path large, int rounds)
      throws IOException, InterruptedException {
    List<Finished> ofSmall = new ArrayList<>();
    List<Finished> ofLarge = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      ofSmall.add(run(direction, small));
      ofLarge.add(run(direction, large));
    }
    double smallMegabytes = bytesIn(small.resolve(direction.input())) / 1e6;
    double largeMegabytes = bytesIn(large.resolve(direction.input())) / 1e6;
    System.out.printf(
        Locale.ROOT,
        "| %s | `%s`%s | %.0f, %.0f | %.1f, %.1f | %.0f, %.0f | %.1f | %d, %d |%n",
        direction.input(),
        direction.flags(),
        direction.javaOptions().isEmpty() ? "" : " under `" + direction.javaOptions() + "`",
        smallMegabytes,
        largeMegabytes,
        medianSeconds(ofSmall),
        medianSeconds(ofLarge),
        smallMegabytes / medianSeconds(ofSmall),
        largeMegabytes / medianSeconds(ofLarge),
        medianSeconds(ofLarge) / medianSeconds(ofSmall),
        peakMebibytes(ofSmall),
        peakMebibytes(ofLarge));
  }

  private static double medianSeconds(List<Finished> results) {
    return results.stream().mapToDouble(Finished::seconds).sorted().toArray()[results.size() / 2];
  }

  private static long peakMebibytes(List<Finished> results) {
    return results.stream().mapToLong(Finished::peakBytes).max().orElseThrow() >> 20;
  }

  static long bytesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum();
    }
  }

  private static Finished run(Direction direction, Path home)
      throws IOException, InterruptedException {
    Path out = home.resolve("out");
    Finished result =
        convert(home.resolve(direction.input()), out, direction.flags(), direction.javaOptions());
    ScratchFolder.delete(out);
    return result;
  }

  private static Finished convert(Path data, Path out, String flags, String javaOptions)
      throws IOException, InterruptedException {
    ProcessBuilder command =
        Programs.builder(Programs.SNBKIT, "convert", "--data", data, "--out", out);
    command.command().addAll(List.of(flags.split(" ")));
    command.environment().put("SNBKIT_JAVA_OPTS", javaOptions);
    return Programs.run(command);
  }
}
