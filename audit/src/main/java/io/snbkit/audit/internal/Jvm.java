package io.snbkit.audit.internal;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Commands that start another JVM like this one. */
public final class Jvm {
  private static final String INHERITED =
      "-(Xm[sx]|XX:(Tiered|MaxRAM|SharedArchive|\\+Use)|Dsun\\.misc\\.).*";

  private Jvm() {}

  /** The program of the running JVM. */
  public static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** With this JVM's class path, memory, collector and compilers; {@code words} come last. */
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
