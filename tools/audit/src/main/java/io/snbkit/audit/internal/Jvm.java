package io.snbkit.audit.internal;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Builds the commands that start another JVM like this one. */
public final class Jvm {
  private static final String INHERITED =
      "-(Xm[sx]|Xlog:cds|XX:(Tiered|MaxRAM|SharedArchive|G1Max|\\+Unlock|\\+Use)|Dsun\\.misc\\.).*";

  private Jvm() {}

  /** Returns the path of the running JVM's program. */
  public static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** Returns a command with this JVM's class path and tuning, followed by {@code words}. */
  public static List<String> command(List<String> words) {
    List<String> command = new ArrayList<>(List.of(java()));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.matches(INHERITED))
        .forEach(command::add);
    command.addAll(
        List.of(
            "--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path")));
    command.addAll(words);
    return command;
  }
}
