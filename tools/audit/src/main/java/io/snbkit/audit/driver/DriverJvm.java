package io.snbkit.audit.driver;

import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.sdk.InvalidArgumentException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Fits the driver's JVM to a run. It leaves alone each part of the JVM for which the user has
 * chosen an option, since Java refuses to start with two collectors or with clashing sizes.
 *
 * @param chosen the user's options, from the command line and from the environment
 */
record DriverJvm(int cores, List<String> chosen) {
  private static final List<String> VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  // Such a file may hold any option.
  private static final Pattern FILE = Pattern.compile("@.*|-XX:(Flags|VMOptionsFile)=.*");
  private static final Pattern COMPILER =
      Pattern.compile("-X(int|comp|mixed)|-XX:[^=]*(Tier|Compil|JVMCI).*");
  // The serial collector suits only the driver's own small heap, so a chosen size counts too.
  private static final Pattern MEMORY =
      Pattern.compile(
          "-Xm[snx].*|-XX:[+-]?(Z|G1|Shenandoah|AggressiveHeap"
              + "|[^=]*(GC|HeapSize|NewSize|NewRatio|OldSize|RAM|Pretenure)).*");
  private static final Pattern TUNING = Pattern.compile("-X\\w+|-XX:[+-]?\\w+(=[0-9.]+\\w?)?");

  private static final int FEW_CORES = 2;
  // The optimising compiler costs about 3 s of CPU, and then saves about 10 µs on each operation.
  private static final long TOO_FEW_TO_OPTIMISE = 150_000;
  private static final long SHORT_RUN_OPERATIONS = 10_000_000;
  private static final Duration SHORT_SCHEDULE = Duration.ofMinutes(10);

  static DriverJvm of(int cores, List<String> options, Map<String, String> environment) {
    Stream<String> inherited =
        VARIABLES.stream()
            .flatMap(name -> Stream.of(environment.getOrDefault(name, "").split("[\\s\"']+")));
    return new DriverJvm(cores, Stream.concat(inherited, options.stream()).toList());
  }

  List<String> fittedTo(DriverProperties keys) {
    boolean timed = keys.mode().equals(DriverKeys.BENCHMARK);
    OptionalLong operations = timed ? operationsIfShort(keys) : OptionalLong.of(0);
    // Java's defaults suit spare cores and long runs, since G1 keeps pauses short in any heap.
    if (cores > FEW_CORES || operations.isEmpty() || hasChosen(FILE)) {
      return List.of();
    }
    List<String> options = new ArrayList<>();
    if (operations.getAsLong() <= TOO_FEW_TO_OPTIMISE && !hasChosen(COMPILER)) {
      options.add("-XX:TieredStopAtLevel=1");
    }
    if (!hasChosen(MEMORY)) {
      options.add("-XX:+UseSerialGC");
      if (timed) {
        // Each phase begins with 75 MB of histograms, which no collection should have to copy.
        options.addAll(List.of("-Xms384m", "-Xmn32m", "-XX:PretenureSizeThreshold=1m"));
      }
    }
    return options;
  }

  private boolean hasChosen(Pattern kind) {
    return chosen.stream().anyMatch(kind.asMatchPredicate());
  }

  private static OptionalLong operationsIfShort(DriverProperties keys) {
    try {
      RunSettings run = DriverRun.settings(keys);
      long operations = run.warmup + run.operations.orElse(0);
      // The schedule has at least one operation for each update interleave.
      double millis =
          run.timeCompressionRatio.orElse(0) * run.updateInterleave.orElse(0) * operations;
      return operations <= SHORT_RUN_OPERATIONS && millis <= SHORT_SCHEDULE.toMillis()
          ? OptionalLong.of(operations)
          : OptionalLong.empty();
    } catch (InvalidArgumentException e) {
      // The driver judges its own keys.
      return OptionalLong.empty();
    }
  }

  /** Names the JVM and its tuning, and none of the options that could hold a secret. */
  String describe(DriverProperties keys) {
    String tuning =
        Stream.concat(fittedTo(keys).stream(), chosen.stream())
            .filter(TUNING.asMatchPredicate())
            .collect(Collectors.joining(" "));
    return "Java %s on %s%s"
        .formatted(
            Runtime.version(),
            cores == 1 ? "1 core" : cores + " cores",
            tuning.isEmpty() ? "" : ", with " + tuning);
  }
}
