package io.snbkit.audit.internal.calibration;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What this machine says about itself. */
final class Machine {
  private static final Path PROCESSORS = Path.of("/proc/cpuinfo");

  private Machine() {}

  static ObjectNode json() {
    return JsonNodeFactory.instance
        .objectNode()
        .put("cpu", processor().orElse(null))
        .put(
            "memoryBytes",
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize())
        .put(
            "os",
            Stream.of("os.name", "os.version", "os.arch")
                .map(System::getProperty)
                .collect(Collectors.joining(" ")));
  }

  /** Only Linux tells it. */
  private static Optional<String> processor() {
    try (Stream<String> lines = Files.lines(PROCESSORS, ISO_8859_1)) {
      return lines
          .filter(line -> line.startsWith("model name"))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst();
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
