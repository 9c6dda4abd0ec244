package io.snbkit.cli;

import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Groups the commands by task in {@code snbkit --help}. */
final class CommandGroups {
  /** Each heading stands before the command that starts its group, so no command is left out. */
  private static final Map<String, String> HEADINGS =
      Map.of(
          "demo", "Try it",
          "init", "Test your own database",
          "generate", "Prepare data and a database",
          "query", "Check the answers",
          "acid", "Check transactions and crashes",
          "bench", "Rehearse and measure",
          "plan", "Run the official benchmark, and report on it",
          "bi", "The second workload");

  private CommandGroups() {}

  static void register(CommandLine snbkit) {
    snbkit.getHelpSectionMap().remove(UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING);
    snbkit.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, CommandGroups::list);
  }

  private static String list(Help help) {
    StringBuilder list = new StringBuilder();
    for (String line : help.commandList().lines().toList()) {
      String heading =
          HEADINGS.get(line.replaceAll("\\e\\[\\d+m", "").replaceFirst("^  (\\w+) .*", "$1"));
      list.append(heading == null ? "" : "%n%s:%n".formatted(heading))
          .append("%s%n".formatted(line));
    }
    return list.toString();
  }
}
