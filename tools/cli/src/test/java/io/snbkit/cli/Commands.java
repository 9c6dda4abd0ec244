package io.snbkit.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine;

/** Lists the commands, for the tests that hold for each of them. */
final class Commands {
  private Commands() {}

  /** Returns every command and group by the words that name it, such as {@code bi validate}. */
  static Map<String, CommandLine> all() {
    Map<String, CommandLine> all = new LinkedHashMap<>();
    Main.commandLine()
        .getSubcommands()
        .forEach(
            (name, command) -> {
              all.put(name, command);
              command
                  .getSubcommands()
                  .forEach((word, nested) -> all.put(name + " " + word, nested));
            });
    return all;
  }
}
