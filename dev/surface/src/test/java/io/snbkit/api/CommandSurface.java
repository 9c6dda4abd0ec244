package io.snbkit.api;

import static java.util.stream.Collectors.joining;

import io.snbkit.cli.Main;
import io.snbkit.sdk.text.EnumNames;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The commands with their flags, and their help. */
final class CommandSurface {
  private CommandSurface() {}

  private static Stream<CommandLine> commands() {
    return withNested(new CommandLine(Main.class));
  }

  private static Stream<CommandLine> withNested(CommandLine command) {
    return Stream.concat(
        Stream.of(command),
        command.getSubcommands().values().stream().flatMap(CommandSurface::withNested));
  }

  static String help() {
    return commands()
        .map(command -> command.getUsageMessage(Ansi.OFF))
        .collect(joining("\n" + "-".repeat(100) + "\n"))
        .replace(System.lineSeparator(), "\n");
  }

  static List<String> ofSnbkit() {
    return commands().flatMap(command -> of(command.getCommandSpec()).stream()).toList();
  }

  static List<String> of(CommandSpec command) {
    List<String> facts = new ArrayList<>();
    facts.add(
        "requires "
            + command.args().stream()
                .filter(ArgSpec::required)
                .map(argument -> names(argument).get(0))
                .sorted()
                .toList());
    for (ArgSpec argument : command.args()) {
      Class<?> type = argument.auxiliaryTypes()[0];
      for (String name : names(argument)) {
        facts.add(name + takes(argument, type));
        if (type.isEnum()) {
          Stream.of(type.getEnumConstants())
              .forEach(value -> facts.add(name + " " + EnumNames.id((Enum<?>) value)));
        }
      }
    }
    return facts.stream().map(fact -> command.qualifiedName() + ": " + fact).toList();
  }

  private static List<String> names(ArgSpec argument) {
    return argument instanceof OptionSpec option
        ? List.of(option.names())
        : List.of(argument.paramLabel());
  }

  private static String takes(ArgSpec argument, Class<?> type) {
    if (argument.arity().max() == 0) {
      return "";
    }
    Object initial = argument.initialValue();
    boolean plain = initial instanceof Number || initial instanceof Enum<?>;
    return " takes %s %s%s%s"
        .formatted(
            argument.arity(),
            type.isEnum() ? "of its values" : type.getSimpleName(),
            argument.isMultiValue() ? ", repeatably" : "",
            plain ? ", by default " + initial : "");
  }
}
