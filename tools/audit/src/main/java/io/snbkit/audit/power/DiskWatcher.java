package io.snbkit.audit.power;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Cleans up after a snbkit that is killed. A shell waits on a pipe from this process, which the
 * kernel closes however this process ends.
 */
final class DiskWatcher implements AutoCloseable {
  // The second pass finds what a process has started while the first was killing it.
  private static final String SCRIPT =
      """
      trap '' HUP INT TERM
      mark=$1 device=$2 folder=$3
      shift 3
      read -r unused
      for pass in 1 2; do
        for file in $(grep -lsF -- "$mark" /proc/[0-9]*/environ); do
          id=${file#/proc/}
          kill -KILL "${id%/environ}"
        done
      done
      [ "$(stat -c %d -- "$folder")" = "$device" ] && umount -l -- "$folder"
      for made do rmdir -- "$made"; done
      """;

  private final Process shell;

  /** Ends the processes whose environment holds {@code mark}, and then frees the folder. */
  DiskWatcher(String mark, LoopDevice device, MountPoint folder) throws IOException {
    List<String> command = new ArrayList<>();
    // In a session of its own, the shell outlives a kill of snbkit's whole process group.
    DiskRequirements.program("setsid").map(Path::toString).ifPresent(command::add);
    command.addAll(List.of("sh", "-c", SCRIPT, "snbkit-disk-watcher", mark));
    command.addAll(List.of(Long.toString(device.number), folder.path.toString()));
    folder.missing.forEach(made -> command.add(made.toString()));
    shell =
        new ProcessBuilder(command)
            .directory(folder.path.getRoot().toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
  }

  @Override
  public void close() {
    shell.destroyForcibly();
  }
}
